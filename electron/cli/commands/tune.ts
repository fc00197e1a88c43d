import { formatPercent } from '../../../shared/authoring/checks/wording';
import { ReducedRuns } from '../../../shared/playtest/jobs/fireDetail';
import { valueAt } from '../../../shared/project/parameters';
import { USUAL_SCATTER } from '../../../shared/playtest/margin/margin';
import { parseRange } from '../../../shared/playtest/sweep/axis';
import {
  findValues,
  SEARCH_TRIES,
  type Standing,
} from '../../../shared/playtest/tuning/findValues';
import { loadVariant, refuse, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';
import { chosenScenarios, trySpecOf, type ScenarioOptions } from '../scenarioOptions';
import { withWorkers } from '../workerPool';

interface TuneOptions extends ScenarioOptions {
  readonly set: readonly string[];
  readonly workers?: number;
}

function standingText({ passed, passRate, tries }: Standing): string {
  return `${passed ? 'pass' : 'FAIL'}${passRate === null ? '' : ` (margin ${formatPercent(passRate)} of ${tries} ${tries === 1 ? 'try' : 'tries'})`}`;
}

export async function tune(file: string, options: TuneOptions, output: Output): Promise<number> {
  const ranges = options.set.map(parseRange);
  const spec = {
    ...SEARCH_TRIES,
    ...(options.tries !== undefined && { fewerTries: options.tries }),
    scatter: USUAL_SCATTER,
    ...trySpecOf({ tries: SEARCH_TRIES.tries, ...options }),
  };
  const loaded = await loadVariant(file, options.variant);
  remarkOnProblems(loaded, output);
  const { project } = loaded;
  if (!project) return refuse(loaded, output);

  const scenarios = chosenScenarios(file, project, options.scenario);
  const reduced = new ReducedRuns();
  const { settings, before, after, conflict, setsTried } = await withWorkers(
    { file, project, workers: options.workers },
    output,
    (runJob) =>
      findValues(project, { ...spec, ranges, scenarios }, reduced.watching(runJob), (share) =>
        output.progress('tune', share),
      ),
  );
  const found = conflict.length === 0;
  const values = settings.map(({ path, value }) => ({
    path,
    before: valueAt(project, path) ?? null,
    after: value,
  }));
  const ids = conflict.map(({ id }) => id);
  output.line(
    found
      ? 'These values pass every scenario:'
      : `None of ${setsTried} sets of values passed ${ids.join(' together with ')}. The nearest was:`,
  );
  for (const value of values)
    output.line(`  ${value.path}: ${value.before ?? 'unset'} → ${value.after}`);
  scenarios.forEach(({ id }, i) =>
    output.line(`  ${id}: ${standingText(before[i])} → ${standingText(after[i])}`),
  );
  for (const line of reduced.lines) output.line(line);
  output.json({
    found,
    values,
    scenarios: scenarios.map(({ id }, i) => ({
      id,
      passedBefore: before[i].passed,
      passRateBefore: before[i].passRate,
      triesBefore: before[i].tries,
      ...after[i],
    })),
    conflict: ids,
    setsTried,
    fireDetailReducedRuns: reduced.count,
  });
  return found ? EXIT.fine : EXIT.failed;
}
