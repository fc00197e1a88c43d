import { withoutPart } from '../../../shared/authoring/analysis/withoutPart';
import { projectFromDocument } from '../../../shared/project/file/fromDocument';
import { loadPhysics } from '../../../shared/simulation';

const physicsLoaded = loadPhysics();

self.addEventListener('message', ({ data }: MessageEvent<{ document: object; id: string }>) => {
  physicsLoaded
    .then(() => {
      const { project } = projectFromDocument(data.document);
      self.postMessage(project && withoutPart(project, data.id));
    })
    .catch(() => self.postMessage(null));
});
