import { expose, type Endpoint } from 'comlink';
import { withoutPart, type Consequences } from '../../../shared/authoring/analysis/withoutPart';
import { projectFromDocument } from '../../../shared/project/file/fromDocument';
import { loadPhysics } from '../../../shared/simulation';

export async function tryWithout(document: object, id: string): Promise<Consequences> {
  await loadPhysics();
  const { project, problems } = projectFromDocument(document);
  if (!project) throw new Error(problems[0].message);
  return withoutPart(project, id);
}

expose(tryWithout, self as Endpoint);
