import { pathToGround, type Path } from '../../../shared/authoring/analysis/support';
import type { Consequences } from '../../../shared/authoring/analysis/withoutPart';
import { clipOf } from '../../../shared/authoring/edits/clip';
import { partsOf } from '../../../shared/project/derived';
import { toDocument } from '../../../shared/project/file/writeProject';
import type { Project } from '../../../shared/project/project';
import { hookFor, projectState, projectWorker, type Editor } from '../../editor';
import type { tryWithout } from './xray.worker';

export interface Xray {
  readonly project: Project;
  readonly id: string;
  readonly path: Path | null;
  /** From a real run in a worker, so it arrives a moment after the path. */
  readonly consequences: Consequences | 'working' | 'failed';
}

export const xrayState = projectState<{ xray: Xray | null }>({ xray: null });
export const useXray = hookFor(xrayState);

const workerOf = projectWorker<typeof tryWithout>(
  () => new Worker(new URL('./xray.worker.ts', import.meta.url), { type: 'module' }),
);

/** Only the part's own building is simulated. */
function documentFor({ project, id }: Xray): object {
  const parts = partsOf(project, project.parts.get(id)?.buildingId ?? '');
  const building = clipOf(project, new Set(parts.map((part) => part.id)));
  return toDocument({ ...building, settings: project.settings });
}

/** Null examines nothing. A part that the pointer crosses while the worker is busy is skipped. */
export function examine(editor: Editor, project: Project, id: string | null): void {
  const store = xrayState(editor);
  const before = store.state.xray;
  if (before ? before.project === project && before.id === id : id === null) return;
  if (id === null) return store.reset();
  const xray: Xray = { project, id, path: pathToGround(project, id), consequences: 'working' };
  store.setState({ xray });
  const show = (consequences: Xray['consequences']): void => {
    if (store.state.xray === xray) store.setState({ xray: { ...xray, consequences } });
  };
  workerOf(editor)
    .latest((run) => run(documentFor(xray), id))
    .then(show, () => show('failed'));
}
