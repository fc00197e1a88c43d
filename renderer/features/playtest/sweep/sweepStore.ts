import { create } from 'zustand';
import { runsAlike } from '../../../../shared/playtest/staleness';
import { describeSetting } from '../../../../shared/playtest/sweep/catalogue';
import type { Axis } from '../../../../shared/playtest/sweep/axis';
import { applySetting, valueAt, withValues } from '../../../../shared/playtest/jobs/parameters';
import {
  planSweep,
  runSweep,
  type Cell,
  type Sweep,
} from '../../../../shared/playtest/sweep/sweep';
import type { Project } from '../../../../shared/project/project';
import { BackgroundTask } from '../../../play/backgroundTask';
import { currentProject, edit, onProjectChange } from '../../../stores/document';
import { notify } from '../../../stores/notices';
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

const FRESH = { axes: [], result: null, progress: 0, cell: null };
const DEFAULT_VALUES = 7;

export const useSweep = create<SweepState>(() => ({ ...FRESH, seeds: 1, busy: false }));

const task = new BackgroundTask((busy) => useSweep.setState({ busy }));

/** A threshold's whole range; for any other number, from a quarter of it to nearly double. */
export function defaultAxis(project: Project, path: string): Axis {
  if (path.endsWith('.compromiseThreshold')) return { path, from: 0, to: 0.9, step: 0.1 };
  const value = Math.abs(valueAt(project, path) ?? 0) || 1;
  const quarter = Number((value / 4).toPrecision(2));
  const step = Number.isInteger(value) && value > 1 ? Math.max(1, Math.round(quarter)) : quarter;
  return { path, from: step, to: Number((step * DEFAULT_VALUES).toPrecision(6)), step };
}

export function startSweep(axes: readonly Axis[]): Promise<void> {
  const project = currentProject();
  return task.start(project, (runJob) => {
    const sweep = planSweep(project, { axes, seeds: useSweep.getState().seeds });
    useSweep.setState({ result: { sweep, project }, progress: 0, cell: null });
    return runSweep(project, sweep, runJob, (progress) => useSweep.setState({ progress }));
  });
}

export function cancelSweep(): void {
  task.cancel();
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
export function applyCell({ settings }: Cell): void {
  const applied = edit('Apply sweep values', (draft) => {
    for (const setting of settings) applySetting(draft, setting);
    return true;
  });
  if (!applied) return;
  notify(`Set ${settings.map((one) => describeSetting(currentProject(), one)).join(' and ')}.`);
  void testScenarios();
}

onProjectChange((_, changes) => {
  if (changes) return;
  task.cancel();
  useSweep.setState(FRESH);
});
