import {
  ACCIDENT_KINDS,
  findAccidents,
  type Risk,
} from '../../../../shared/playtest/accidents/accidents';
import type { Project } from '../../../../shared/project/project';
import { hookFor, projectState, type Editor } from '../../../editor';
import { backgroundTask } from '../jobs/backgroundTask';

interface AccidentState {
  /** The building that is chosen; null for the first that should be spared. */
  readonly building: string | null;
  /** What was tried, with a risk for each kind that has been. */
  readonly found: { project: Project; building: string; risks: readonly Risk[] } | null;
  /** From 0 to 1; null while none is being tried. */
  readonly progress: number | null;
}

export const accidentsState = projectState<AccidentState>({
  building: null,
  found: null,
  progress: null,
});
export const useAccidents = hookFor(accidentsState);

const taskOf = backgroundTask((editor, busy) =>
  accidentsState(editor).setState({ progress: busy ? 0 : null }),
);

/** One kind after another, so that the quick ones show while the fires burn. */
export function searchAccidents(editor: Editor, building: string): Promise<void> {
  const { project } = editor;
  const store = accidentsState(editor);
  return taskOf(editor).start(project, async (runJob) => {
    let risks: Risk[] = [];
    store.setState({ found: { project, building, risks } });
    for (const [i, kind] of ACCIDENT_KINDS.entries()) {
      const more = await findAccidents(project, { building, kinds: [kind] }, runJob, (share) =>
        store.setState({ progress: (i + share) / ACCIDENT_KINDS.length }),
      );
      risks = [...risks, ...more];
      store.setState({ found: { project, building, risks } });
    }
  });
}

export function cancelAccidents(editor: Editor): void {
  taskOf(editor).cancel();
}
