import { grouped } from '../../project/names';
import type { Project } from '../../project/project';
import type { Scenario } from '../../project/schema';
import type { Report } from '../../simulation';
import { firstFailure, type Check } from '../expectations';
import type { RunJob } from '../jobs/job';
import { triesOf, type TrySpec } from '../margin/margin';
import { valuesOf, type Axis } from './axis';
import { placeOf, withValues, type Setting } from '../../project/parameters';
import { isInSpan } from '../jobs/thresholdSpan';

export interface SweepSpec {
  /** One or two. */
  readonly axes: readonly Axis[];
  /** Each scenario runs with its own seed and those that follow it. */
  readonly seeds: number;
  /** Left out, all of the project's. */
  readonly scenarios?: readonly Scenario[];
  /** Each scenario is also played as a less exact player would. */
  readonly margin?: TrySpec;
  /** Runs go on to their end, so that their reports can be read. */
  readonly measures?: boolean;
}

export interface Trial {
  readonly scenario: Scenario;
  /** Null until it has run. */
  passed: boolean | null;
  /** The first check that failed. */
  failure: Check | null;
  /** How they ended, in a sweep that measures. */
  buildings?: Report['buildings'];
}

/** One value, or pair of values, with every scenario and seed. */
export interface Cell {
  readonly settings: readonly Setting[];
  readonly trials: readonly Trial[];
  /** Those of a less exact player. */
  readonly tries: readonly Trial[];
}

export interface Sweep {
  readonly measures: boolean;
  readonly axes: readonly { readonly path: string; readonly values: readonly number[] }[];
  /** A row for each value of the second axis, or a single row; along it, the first axis. */
  readonly grid: readonly (readonly Cell[])[];
}

export interface SweepCost {
  readonly simulations: number;
  readonly ticks: number;
}

const MOST_TRIALS = 100_000;

/** A sweep with nothing run yet. Throws if any part of it is impossible. */
export function planSweep(project: Project, spec: SweepSpec): Sweep {
  const {
    axes: ranges,
    seeds,
    scenarios: chosen = project.scenarios,
    margin,
    measures = false,
  } = spec;
  if (ranges.length < 1 || ranges.length > 2) throw new Error('A sweep varies one or two numbers.');
  if (ranges[0].path === ranges[1]?.path) throw new Error(`${ranges[0].path} is varied twice.`);
  if (!Number.isInteger(seeds) || seeds < 1) throw new Error('A sweep needs at least 1 seed.');
  const axes = ranges.map((axis) => ({ path: axis.path, values: valuesOf(axis) }));
  const [across, down] = axes.map(({ path, values }) => values.map((value) => ({ path, value })));
  const rows = axes.length === 2 ? down.map((setting) => [setting]) : [[]];
  const count =
    across.length * rows.length * (seeds + (margin?.tries ?? 0)) * Math.max(1, chosen.length);
  if (count > MOST_TRIALS) {
    throw new Error(`That is ${grouped(count)} runs; a sweep may have ${grouped(MOST_TRIALS)}.`);
  }
  const scenarios = chosen.flatMap((scenario) =>
    Array.from({ length: seeds }, (_, i) => ({ ...scenario, seed: scenario.seed + i })),
  );
  const inexact = margin ? chosen.flatMap((scenario) => triesOf(scenario, margin)) : [];
  const trialOf = (scenario: Scenario): Trial => ({ scenario, passed: null, failure: null });
  function cellOf(settings: Setting[]): Cell {
    // Refuses a bad path or value now, not halfway through.
    withValues(project, settings);
    return { settings, trials: scenarios.map(trialOf), tries: inexact.map(trialOf) };
  }
  const grid = rows.map((row) => across.map((setting) => cellOf([setting, ...row])));
  if (!chosen.some(({ expect }) => measures || expect.length > 0)) {
    throw new Error('A sweep needs a scenario with an expectation, to tell a pass from a failure.');
  }
  return { axes, grid, measures };
}

function runsOf({ trials, tries }: Cell): Trial[] {
  return [...trials, ...tries];
}

/** The axis that is a building's threshold, if one is. */
function thresholdAxis(project: Project, sweep: Sweep): { axis: number; building: string } | null {
  for (const [axis, { path }] of sweep.axes.entries()) {
    const { root, id, keys } = placeOf(project, path);
    if (root === 'buildings' && id !== null && keys[0] === 'compromiseThreshold') {
      return { axis, building: id };
    }
  }
  return null;
}

/** Groups of cells that differ only along the axis; with no axis, each cell alone. */
function lanesOf({ grid }: Sweep, axis: number | undefined): readonly (readonly Cell[])[] {
  if (axis === undefined) return grid.flat().map((cell) => [cell]);
  return axis === 0 ? grid : grid[0].map((_, column) => grid.map((row) => row[column]));
}

/** Fills in the sweep's trials, calling `onProgress` with the share done after each result. */
export async function runSweep(
  project: Project,
  sweep: Sweep,
  runJob: RunJob,
  onProgress?: (share: number) => void,
): Promise<SweepCost> {
  const threshold = thresholdAxis(project, sweep);
  const cells = sweep.grid.flat();
  const total = cells.length * runsOf(cells[0]).length;
  const cost = { simulations: 0, ticks: 0 };
  let done = 0;

  /** Runs the middle cell, shares its result with those it speaks for, and goes on to each side. */
  async function settle(lane: readonly Cell[], trial: number, urgent = false): Promise<void> {
    if (lane.length === 0) return;
    const middle = lane.length >> 1;
    const { settings, trials } = lane[middle];
    const { scenario } = runsOf(lane[middle])[trial];
    const measures = sweep.measures && trial < trials.length;
    // A far collapse plays from a rehearsal, which has a moment of compromise of its own.
    const mayBeFar =
      scenario.viewpoint ?? scenario.actions.some(({ type }) => type === 'viewpoint');
    const searches = scenario.expect.some(({ sticksNeeded }) => sticksNeeded);
    const spanOf = mayBeFar || searches ? undefined : threshold?.building;
    const job = { scenario, settings, stopEarly: !measures, spanOf, urgent };
    const { passed, checks, span, ticks, buildings } = await runJob(job);
    cost.simulations++;
    cost.ticks += ticks;
    for (const cell of lane) {
      const same = threshold && span && isInSpan(span, cell.settings[threshold.axis].value);
      if (!same && cell !== lane[middle]) continue;
      const result = { passed, failure: firstFailure(checks), ...(measures && { buildings }) };
      Object.assign(runsOf(cell)[trial], result);
      done++;
    }
    onProgress?.(done / total);
    const isOpen = (cell: Cell): boolean => runsOf(cell)[trial].passed === null;
    const sides = [lane.slice(0, middle), lane.slice(middle)];
    // The long runs, in the passing window, are found last. Left to wait, they would idle workers at the end.
    await Promise.all(sides.map((side) => settle(side.filter(isOpen), trial, true)));
  }

  const lanes = lanesOf(sweep, threshold?.axis);
  await Promise.all(lanes.flatMap((lane) => runsOf(lane[0]).map((_, i) => settle(lane, i))));
  return cost;
}
