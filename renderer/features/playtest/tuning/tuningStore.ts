import { valueAt } from '../../../../shared/project/parameters';
import { USUAL_SCATTER } from '../../../../shared/playtest/margin/margin';
import { withNames } from '../../../../shared/playtest/sweep/catalogue';
import {
  findValues,
  SEARCH_TRIES,
  type SearchResult,
} from '../../../../shared/playtest/tuning/findValues';
import type { ValueRange } from '../../../../shared/playtest/tuning/space';
import type { Project } from '../../../../shared/project/project';
import type { Scenario } from '../../../../shared/project/schema';
import { hookFor, projectState, type Editor } from '../../../editor';
import { backgroundTask } from '../jobs/backgroundTask';
import { defaultAxis } from '../sweep/sweepStore';

export interface Found extends SearchResult {
  readonly project: Project;
  readonly scenarios: readonly Scenario[];
}

interface TuningState {
  /** Empty until the designer changes the form, which then offers the building's own numbers. */
  readonly ranges: readonly ValueRange[];
  readonly skipped: ReadonlySet<string>;
  /** From 0 to 1; null while no search runs. */
  readonly progress: number | null;
  readonly found: Found | null;
  readonly error: string | null;
}

export const tuningState = projectState<TuningState>({
  ranges: [],
  skipped: new Set(),
  progress: null,
  found: null,
  error: null,
});
export const useTuning = hookFor(tuningState);

const taskOf = backgroundTask((editor, busy) =>
  tuningState(editor).setState({ progress: busy ? 0 : null }),
);

/** Health may be far out, so it gets a wider range than a sweep would. */
export function defaultRange(project: Project, path: string): ValueRange {
  const value = valueAt(project, path);
  if (value && /health$/i.test(path))
    return { path, from: Math.ceil(value / 8), to: Math.ceil(value * 8) };
  const { from, to } = defaultAxis(project, path);
  return { path, from, to };
}

export function startSearch(editor: Editor, ranges: readonly ValueRange[]): Promise<void> {
  const { project } = editor;
  const store = tuningState(editor);
  const scenarios = project.scenarios.filter(({ id }) => !store.state.skipped.has(id));
  const spec = { ranges, scenarios, ...SEARCH_TRIES, scatter: USUAL_SCATTER };
  store.setState({ ranges, found: null, error: null });
  return taskOf(editor).start(
    project,
    async (runJob) => {
      const result = await findValues(project, spec, runJob, (progress) =>
        store.setState({ progress }),
      );
      store.setState({ found: { ...result, project, scenarios } });
    },
    (message) =>
      store.setState({
        error: withNames(
          project,
          message,
          ranges.map(({ path }) => path),
        ),
      }),
  );
}

export function cancelSearch(editor: Editor): void {
  taskOf(editor).cancel();
}
