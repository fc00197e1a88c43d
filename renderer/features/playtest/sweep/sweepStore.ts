import {
  applySetting,
  valueAt,
  withValues,
  type Setting,
} from '../../../../shared/project/parameters';
import { runsAlike } from '../../../../shared/playtest/staleness';
import type { Axis } from '../../../../shared/playtest/sweep/axis';
import { describeSetting, withNames } from '../../../../shared/playtest/sweep/catalogue';
import type { Quantity } from '../../../../shared/playtest/sweep/measure';
import {
  planSweep,
  runSweep,
  type Cell,
  type Sweep,
} from '../../../../shared/playtest/sweep/sweep';
import type { Project } from '../../../../shared/project/project';
import { hookFor, projectState, type Editor } from '../../../editor';
import { backgroundTask } from '../jobs/backgroundTask';
import { marginsState } from '../scenarios/margins';
import { testScenarios } from '../scenarios/scenarioResults';

interface SweepState {
  /** Empty until the designer changes the form, which then offers the first threshold. */
  readonly axes: readonly Axis[];
  readonly seeds: number;
  /** The ids of the scenarios that are left out. */
  readonly skipped: ReadonlySet<string>;
  /** A less exact player's tries of each scenario at each value. */
  readonly tries: number;
  /** What is plotted; null for passes alone. With no building, it is the selected one. */
  readonly quantity: Quantity | null;
  readonly building: string | null;
  readonly error: string | null;
  readonly result: { readonly sweep: Sweep; readonly project: Project } | null;
  /** From 0 to 1. */
  readonly progress: number;
  readonly busy: boolean;
  readonly cell: Cell | null;
}

const DEFAULT_VALUES = 7;

export const sweepState = projectState<SweepState>({
  axes: [],
  result: null,
  progress: 0,
  cell: null,
  seeds: 1,
  skipped: new Set(),
  tries: 0,
  quantity: null,
  building: null,
  error: null,
  busy: false,
});
export const useSweep = hookFor(sweepState);

const taskOf = backgroundTask((editor, busy) => sweepState(editor).setState({ busy }));

/** A threshold's whole range; for any other number, from a quarter of it to nearly double. */
export function defaultAxis(project: Project, path: string): Axis {
  if (path.endsWith('.compromiseThreshold')) return { path, from: 0, to: 0.9, step: 0.1 };
  const value = Math.abs(valueAt(project, path) ?? 0) || 1;
  const quarter = Number((value / 4).toPrecision(2));
  const step = Number.isInteger(value) && value > 1 ? Math.max(1, Math.round(quarter)) : quarter;
  return { path, from: step, to: Number((step * DEFAULT_VALUES).toPrecision(6)), step };
}

export function startSweep(editor: Editor, axes: readonly Axis[]): Promise<void> {
  const project = editor.project;
  const store = sweepState(editor);
  const { seeds, skipped, tries, quantity } = store.state;
  const scenarios = project.scenarios.filter(({ id }) => !skipped.has(id));
  const margin = tries > 0 ? { tries, scatter: marginsState(editor).state.scatter } : undefined;
  store.setState({ error: null });
  return taskOf(editor).start(
    project,
    (runJob) => {
      const sweep = planSweep(project, {
        axes,
        seeds,
        scenarios,
        margin,
        measures: quantity !== null,
      });
      store.setState({ result: { sweep, project }, progress: 0, cell: null });
      return runSweep(project, sweep, runJob, (progress) => store.setState({ progress }));
    },
    (message) =>
      store.setState({
        error: withNames(
          project,
          message,
          axes.map(({ path }) => path),
        ),
      }),
  );
}

export function cancelSweep(editor: Editor): void {
  taskOf(editor).cancel();
}

/** Whether a result is stale. Changing a number that was varied does not make it so. */
export function differsBesides(settings: readonly Setting[], then: Project, now: Project): boolean {
  if (then.scenarios !== now.scenarios) return true;
  try {
    return !runsAlike(withValues(then, settings), withValues(now, settings));
  } catch {
    // What was varied has been deleted.
    return true;
  }
}

/** Writes the values into the project, and runs the scenarios with them. */
export function applySettings(editor: Editor, label: string, settings: readonly Setting[]): void {
  const applied = editor.edit(label, (draft) => {
    for (const setting of settings) applySetting(draft, setting);
    return true;
  });
  if (!applied) return;
  editor.notify(
    `Set ${settings.map((one) => describeSetting(editor.project, one)).join(' and ')}.`,
  );
  void testScenarios(editor);
}
