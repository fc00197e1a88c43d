import { runTries, USUAL_SCATTER, type Try } from '../../../../shared/playtest/margin/margin';
import type { Project } from '../../../../shared/project/project';
import type { Scenario } from '../../../../shared/project/schema';
import { hookFor, projectState, type Editor } from '../../../editor';
import { backgroundTask } from '../jobs/backgroundTask';

export const TRY_COUNTS = [5, 10, 20, 50, 100];

export interface Margin {
  readonly project: Project;
  readonly scenario: Scenario;
  readonly tries: readonly Try[];
}

interface Margins {
  readonly byId: ReadonlyMap<string, Margin>;
  /** Of each scenario, and the metres by which they scatter. */
  readonly tries: number;
  readonly scatter: number;
  /** From 0 to 1; null while none is being measured. */
  readonly progress: number | null;
}

export const marginsState = projectState<Margins>({
  byId: new Map(),
  tries: 10,
  scatter: USUAL_SCATTER,
  progress: null,
});
export const useMargins = hookFor(marginsState);

const taskOf = backgroundTask((editor, busy) =>
  marginsState(editor).setState({ progress: busy ? 0 : null }),
);

/** Plays the scenarios as a less exact player would. Left out, all that check something. */
export function measureMargins(editor: Editor, only?: Scenario): Promise<void> {
  const { project } = editor;
  const store = marginsState(editor);
  const scenarios = only ? [only] : project.scenarios.filter(({ expect }) => expect.length > 0);
  const spec = { tries: store.state.tries, scatter: store.state.scatter };
  let done = 0;
  return taskOf(editor).start(project, (runJob) =>
    Promise.all(
      scenarios.map(async (scenario) => {
        const tries = await runTries(scenario, spec, async (job) => {
          const result = await runJob(job);
          store.setState({ progress: ++done / (spec.tries * scenarios.length) });
          return result;
        });
        store.setState(({ byId }) => ({
          byId: new Map(byId).set(scenario.id, { project, scenario, tries }),
        }));
      }),
    ),
  );
}

export function cancelMargins(editor: Editor): void {
  taskOf(editor).cancel();
}
