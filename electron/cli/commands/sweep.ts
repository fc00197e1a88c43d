import { formatPercent } from '../../../shared/authoring/checks/wording';
import { ReducedRuns } from '../../../shared/playtest/jobs/fireDetail';
import { parseAxis } from '../../../shared/playtest/sweep/axis';
import { sweepCsv } from '../../../shared/playtest/sweep/csv';
import {
  parseMeasure,
  spreadsIn,
  type Measure,
  type Spread,
} from '../../../shared/playtest/sweep/measure';
import {
  describeWindow,
  marginOf,
  passesIn,
  passingRanges,
  passingWindow,
  rankedByMargin,
} from '../../../shared/playtest/sweep/results';
import { planSweep, runSweep, type Cell, type Sweep } from '../../../shared/playtest/sweep/sweep';
import { loadVariant, refuse, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';
import { checkOutput, writeReport } from '../outputFiles';
import { SWEEP_TABLE } from '../outputKinds';
import { chosenScenarios, trySpecOf, type ScenarioOptions } from '../scenarioOptions';
import { withWorkers } from '../workerPool';

interface SweepOptions extends ScenarioOptions {
  readonly measure?: string;
  readonly set: readonly string[];
  readonly seeds?: number;
  readonly workers?: number;
  readonly csv?: string;
}

function failingIn({ trials }: Cell): string[] {
  return [...new Set(trials.filter(({ passed }) => !passed).map(({ scenario }) => scenario.id))];
}

function valuesIn({ settings }: Cell): number[] {
  return settings.map(({ value }) => value);
}

function sweepJson(result: Sweep, measure?: Measure): object {
  const window = passingWindow(result);
  return {
    paths: result.axes.map(({ path }) => path),
    rows: result.grid.flat().map((cell) => {
      const [value, value2] = valuesIn(cell);
      const runs = cell.trials.length;
      const passRate = marginOf(cell) ?? undefined;
      const measured = measure && Object.fromEntries(spreadsIn(cell, measure));
      return {
        value,
        value2,
        passed: passesIn(cell),
        runs,
        failing: failingIn(cell),
        passRate,
        measured,
      };
    }),
    passing: passingRanges(result),
    window: window && { ranges: window.ranges, middle: valuesIn(window.middle) },
    ranked: result.grid[0][0].tries.length > 0 ? rankedByMargin(result).map(valuesIn) : undefined,
  };
}

function spreadText({ min, mean, max, never }: Spread): string {
  if (mean === null) return 'never';
  const range = min === max ? '' : ` (${min} to ${max})`;
  return `${mean}${range}${never > 0 ? `, and never in ${never}` : ''}`;
}

function sweepLines(result: Sweep, measure?: Measure): string[] {
  const cells = result.grid.flat();
  const labels = cells.map((cell) => valuesIn(cell).join(', '));
  const width = labels.reduce((widest, label) => Math.max(widest, label.length), 0);
  const rows = cells.flatMap((cell, i) => {
    const failing = failingIn(cell);
    const verdict = failing.length === 0 ? 'pass' : `FAIL  ${failing.join(', ')}`;
    const margin = marginOf(cell);
    const tries = margin === null ? '' : `  (margin ${formatPercent(margin)})`;
    const spreads = measure ? [...spreadsIn(cell, measure)] : [];
    return [
      `  ${labels[i].padEnd(width)}  ${passesIn(cell)}/${cell.trials.length}  ${verdict}${tries}`,
      ...spreads.map(([id, spread]) => `      ${id}: ${spreadText(spread)}`),
    ];
  });
  const paths = result.axes.map(({ path }) => path);
  const window = passingWindow(result);
  const summary = window
    ? `${describeWindow(window, paths)}. The middle is ${valuesIn(window.middle).join(', ')}.`
    : 'No value passes everything.';
  const widest = rankedByMargin(result)
    .slice(0, 1)
    .map((cell) => `The widest margin is at ${valuesIn(cell).join(', ')}.`);
  return [paths.join(', '), ...rows, '', summary, ...widest];
}

export async function sweep(file: string, options: SweepOptions, output: Output): Promise<number> {
  const { seeds = 1, workers, csv } = options;
  const axes = options.set.map(parseAxis);
  const margin = trySpecOf(options);
  if (csv !== undefined) checkOutput('--csv', csv, SWEEP_TABLE, [file]);
  const loaded = await loadVariant(file, options.variant);
  remarkOnProblems(loaded, output);
  const { project } = loaded;
  if (!project) return refuse(loaded, output);

  const scenarios = chosenScenarios(file, project, options.scenario);
  const measure =
    options.measure === undefined ? undefined : parseMeasure(project, options.measure);
  const reduced = new ReducedRuns();
  const result = await withWorkers({ file, project, workers }, output, async (runJob) => {
    const planned = planSweep(project, {
      axes,
      seeds,
      scenarios,
      margin,
      measures: measure !== undefined,
    });
    await runSweep(project, planned, reduced.watching(runJob), (share) =>
      output.progress('sweep', share),
    );
    return planned;
  });
  for (const line of [...sweepLines(result, measure), ...reduced.lines]) output.line(line);
  const failure = await writeReport(csv, () => sweepCsv(result), output);
  output.json({ ...sweepJson(result, measure), fireDetailReducedRuns: reduced.count, ...failure });
  return failure ? EXIT.unusable : EXIT.fine;
}
