import { create } from 'zustand';
import { pathToGround, type Path } from '../../../shared/authoring/analysis/support';
import type { Consequences } from '../../../shared/authoring/analysis/withoutPart';
import { clipOf } from '../../../shared/authoring/edits/clip';
import { partsOf } from '../../../shared/project/derived';
import { toDocument } from '../../../shared/project/file/writeProject';
import type { Project } from '../../../shared/project/project';

export interface Xray {
  readonly project: Project;
  readonly id: string;
  readonly path: Path | null;
  /** From a real run in a worker, so it arrives a moment after the path. */
  readonly consequences: Consequences | 'working' | 'failed';
}

export const useXray = create<{ xray: Xray | null }>(() => ({ xray: null }));

let worker: Worker | null = null;
let asked: Xray | null = null;

function answer(consequences: Consequences | null): void {
  if (asked && useXray.getState().xray === asked)
    useXray.setState({ xray: { ...asked, consequences: consequences ?? 'failed' } });
  asked = null;
  ask();
}

/** One question at a time: parts that the pointer merely crossed are never simulated. */
function ask(): void {
  const { xray } = useXray.getState();
  if (asked || xray?.consequences !== 'working') return;
  asked = xray;
  if (!worker) {
    worker = new Worker(new URL('./xray.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', ({ data }: MessageEvent<Consequences | null>) =>
      answer(data),
    );
    worker.addEventListener('error', () => {
      worker?.terminate();
      worker = null;
      answer(null);
    });
  }
  const { project, id } = xray;
  const building = new Set(
    partsOf(project, project.parts.get(id)?.buildingId ?? '').map((part) => part.id),
  );
  worker.postMessage({
    id,
    document: toDocument({ ...clipOf(project, building), settings: project.settings }),
  });
}

/** Null looks at nothing. */
export function examine(project: Project, id: string | null): void {
  const { xray } = useXray.getState();
  if (xray ? xray.project === project && xray.id === id : id === null) return;
  useXray.setState({
    xray:
      id === null
        ? null
        : { project, id, path: pathToGround(project, id), consequences: 'working' },
  });
  ask();
}
