import { formatPercent } from '../../../shared/authoring/checks/wording';
import { firstFailure } from '../../../shared/playtest/expectations';
import { fireDetailLines } from '../../../shared/playtest/jobs/fireDetail';
import {
  passRateOf,
  runTries,
  SOUND_RATE,
  triesOf,
  type Try,
  type TrySpec,
} from '../../../shared/playtest/margin/margin';
import { runScenario, withoutNeedlessDebris } from '../../../shared/playtest/runScenario';
import { counted } from '../../../shared/project/names';
import type { Project } from '../../../shared/project/project';
import type { Scenario } from '../../../shared/project/schema';
import { loadPhysics } from '../../../shared/simulation';
import { junitXml } from '../junit';
import { loadVariant, problemsJson, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';
import { checkOutput, writeReport } from '../outputFiles';
import { JUNIT } from '../outputKinds';
import { expandWildcards } from '../paths';
import { chosenScenarios, trySpecOf, type ScenarioOptions } from '../scenarioOptions';
import { failureLines, type FileResult, type ScenarioResult } from '../testResults';
import { withWorkers } from '../workerPool';

function told(result: ScenarioResult, output: Output): ScenarioResult {
  const { id, passed, checks } = result;
  output.line(`  ${passed ? 'pass' : 'FAIL'}  ${id} (${counted(checks.length, 'check')})`);
  for (const line of [...failureLines(result), ...fireDetailLines(result.fireDetailReducedAt)])
    output.line(`        ${line}`);
  return result;
}

function withPassRate(
  result: ScenarioResult,
  tries: readonly Pick<Try, 'failure'>[],
  output: Output,
): ScenarioResult {
  const passRate = passRateOf(tries);
  const fragile = passRate < SOUND_RATE ? ': fragile' : '';
  output.line(
    `        ${formatPercent(passRate)} of ${tries.length} less exact tries pass${fragile}`,
  );
  return { ...result, passRate };
}

function testScenario(project: Project, scenario: Scenario, output: Output): ScenarioResult {
  const start = performance.now();
  const { report, passed, checks } = output.withProgress(`  ${scenario.id}`, (onProgress) =>
    runScenario(withoutNeedlessDebris(project, scenario), scenario, { onProgress }),
  );
  const seconds = (performance.now() - start) / 1000;
  const { fireDetailReducedAt } = report.stats;
  return told(
    { id: scenario.id, passed, hash: report.hash, checks, fireDetailReducedAt, seconds },
    output,
  );
}

async function testInGodot(
  project: Project,
  scenarios: readonly Scenario[],
  spec: TrySpec | undefined,
  output: Output,
): Promise<ScenarioResult[]> {
  const { resultsFromGodot } = await import('../godotEngine');
  const start = performance.now();
  const groups = scenarios.map((scenario) => [scenario, ...(spec ? triesOf(scenario, spec) : [])]);
  const results = await resultsFromGodot(project, groups.flat(), output);
  // One Godot plays them all, so each is given an equal share of its time.
  const seconds = (performance.now() - start) / 1000 / scenarios.length;
  return groups.map(([{ id }, ...played]) => {
    const [{ passed, checks, report }, ...tried] = results.splice(0, played.length + 1);
    const result = told(
      { id, passed, hash: report.hash, checks, fireDetailReducedAt: null, seconds },
      output,
    );
    const tries = tried.map((one) => ({ failure: firstFailure(one.checks) }));
    return spec ? withPassRate(result, tries, output) : result;
  });
}

async function testFile(
  file: string,
  options: ScenarioOptions,
  output: Output,
): Promise<FileResult> {
  const loaded = await loadVariant(file, options.variant);
  remarkOnProblems(loaded, output);
  const { project } = loaded;
  if (!project) return { loaded, scenarios: [] };
  const chosen = chosenScenarios(file, project, options.scenario);
  if (chosen.length === 0) output.remark(`warning: ${file}: it has no scenarios to run`);
  else output.line(file);
  const spec = trySpecOf(options);
  if (options.engine === 'godot')
    return { loaded, scenarios: await testInGodot(project, chosen, spec, output) };
  await loadPhysics();
  const scenarios: ScenarioResult[] = [];
  await withWorkers({ file, project }, output, async (runJob) => {
    for (const scenario of chosen) {
      const result = testScenario(project, scenario, output);
      scenarios.push(
        spec ? withPassRate(result, await runTries(scenario, spec, runJob), output) : result,
      );
    }
  });
  return { loaded, scenarios };
}

function exitCodeOf({ loaded, scenarios }: FileResult): number {
  return scenarios.every(({ passed }) => passed) ? loaded.exitCode : EXIT.failed;
}

function summary(results: readonly FileResult[]): string {
  const scenarios = results.flatMap((result) => result.scenarios);
  const passed = scenarios.filter((scenario) => scenario.passed).length;
  const broken = results.filter(({ loaded }) => !loaded.project).length;
  const tally = `${counted(passed, 'scenario')} passed, ${scenarios.length - passed} failed`;
  return broken === 0 ? `${tally}.` : `${tally}; ${counted(broken, 'file')} could not run.`;
}

function fileJson(result: FileResult): object {
  return {
    file: result.loaded.file,
    passed: exitCodeOf(result) === EXIT.fine,
    problems: problemsJson(result.loaded),
    // Without the timings, two runs print the same bytes.
    scenarios: result.scenarios.map(({ seconds, ...scenario }) => scenario),
  };
}

export async function test(
  patterns: readonly string[],
  { junit, ...options }: ScenarioOptions & { readonly junit?: string },
  output: Output,
): Promise<number> {
  const files = expandWildcards(patterns);
  if (junit !== undefined) checkOutput('--junit', junit, JUNIT, files);
  const results: FileResult[] = [];
  for (const file of files) results.push(await testFile(file, options, output));

  output.line();
  output.line(summary(results));
  const failure = await writeReport(junit, () => junitXml(results), output);
  const exitCode = Math.max(...results.map(exitCodeOf));
  output.json({ passed: exitCode === EXIT.fine, files: results.map(fileJson), ...failure });
  return failure ? EXIT.unusable : exitCode;
}
