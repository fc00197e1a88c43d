import type { Scenario } from '../../../shared/project/schema';
import { withVariant } from '../../../shared/project/variants';
import { hookFor, projectState, type Editor } from '../../editor';
import { backgroundTask, type Tested } from '../playtest';

interface VariantResults {
  /** Each one's project has its variant applied. */
  readonly byCell: ReadonlyMap<string, Tested>;
  readonly running: ReadonlySet<string>;
}

const variantResultsState = projectState<VariantResults>({
  byCell: new Map(),
  running: new Set(),
});
export const useVariantResults = hookFor(variantResultsState);

const taskOf = backgroundTask(
  (editor, busy) => busy || variantResultsState(editor).setState({ running: new Set() }),
);

export function cellKey(scenario: string, variant: string | null): string {
  return JSON.stringify([scenario, variant]);
}

/** Runs scenarios in the base and in every variant, the shortest first. Left out, all of them. */
export function testVariants(editor: Editor, only?: Scenario): Promise<void> {
  const { base } = editor.document.state;
  const store = variantResultsState(editor);
  const projects = [base, ...base.variants.map(({ id }) => withVariant(base, id))];
  const cells = (
    only ? [only] : base.scenarios.toSorted((a, b) => a.duration - b.duration)
  ).flatMap((scenario) =>
    projects.map((project) => ({
      project,
      scenario,
      key: cellKey(scenario.id, project.appliedVariant),
    })),
  );
  return taskOf(editor).start(base, (runJob) => {
    store.setState({ running: new Set(cells.map(({ key }) => key)) });
    return Promise.all(
      cells.map(async ({ project, scenario, key }) => {
        const result = await runJob({ scenario, variant: project.appliedVariant });
        store.setState(({ byCell, running }) => ({
          byCell: new Map(byCell).set(key, { project, scenario, result }),
          running: new Set([...running].filter((other) => other !== key)),
        }));
      }),
    );
  });
}

export function cancelVariantTests(editor: Editor): void {
  taskOf(editor).cancel();
}
