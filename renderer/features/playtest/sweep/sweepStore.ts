import { applySetting, valueAt, withValues } from '../../../../shared/playtest/jobs/parameters';
import { runsAlike } from '../../../../shared/playtest/staleness';
import type { Axis } from '../../../../shared/playtest/sweep/axis';
import { describeSetting } from '../../../../shared/playtest/sweep/catalogue';
import {
  planSweep,
  runSweep,
  type Cell,
  type Sweep,
} from '../../../../shared/playtest/sweep/sweep';
import type { Project } from '../../../../shared/project/project';
import { hookFor, projectState, type Editor } from '../../../editor';
import { backgroundTask } from '../jobs/backgroundTask';
import { testScenarios } from '../scenarios/scenarioResults';

interface SweepState {
  /** Empty until the designer changes the form, which then offers the first threshold. */
  readonly axes: readonly Axis[];
  readonly seeds: number;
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
  return taskOf(editor).start(project, (runJob) => {
    const sweep = planSweep(project, { axes, seeds: sweepState(editor).state.seeds });
    sweepState(editor).setState({ result: { sweep, project }, progress: 0, cell: null });
    return runSweep(project, sweep, runJob, (progress) =>
      sweepState(editor).setState({ progress }),
    );
  });
}

export function cancelSweep(editor: Editor): void {
  taskOf(editor).cancel();
}

/** Changing a swept number does not make its sweep stale, since the sweep sets that itself. */
export function isSweepStale(
  { sweep, project }: NonNullable<SweepState['result']>,
  now: Project,
): boolean {
  if (project.scenarios !== now.scenarios) return true;
  try {
    const { settings } = sweep.grid[0][0];
    return !runsAlike(withValues(project, settings), withValues(now, settings));
  } catch {
    // What was swept has been deleted.
    return true;
  }
}

/** Writes the cell's values into the project, and runs the scenarios with them. */
export function applyCell(editor: Editor, { settings }: Cell): void {
  const applied = editor.edit('Apply sweep values', (draft) => {
    for (const setting of settings) applySetting(draft, setting);
    return true;
  });
  if (!applied) return;
  editor.notify(
    `Set ${settings.map((one) => describeSetting(editor.project, one)).join(' and ')}.`,
  );
  void testScenarios(editor);
}
