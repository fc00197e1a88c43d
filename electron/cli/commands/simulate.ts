import type { PlaytestReport } from '../../../shared/playtest/expectations';
import { runScenario } from '../../../shared/playtest/runScenario';
import type { Project } from '../../../shared/project/project';
import { scenarioSchema, type Scenario } from '../../../shared/project/schema';
import { loadPhysics } from '../../../shared/simulation';
import { loadVariant, refuse, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';
import { reportLines } from '../reportLines';
import { noSuchScenario, type ScenarioOptions } from '../scenarioOptions';

interface SimulateOptions extends Pick<ScenarioOptions, 'engine'> {
  readonly scenario?: string;
  readonly variant?: string;
  readonly seed?: number;
}

const UNTOUCHED = scenarioSchema.parse({ id: 'untouched' });

function chooseScenario(file: string, { scenarios }: Project, id: string | undefined): Scenario {
  if (id === undefined) return scenarios.at(0) ?? UNTOUCHED;
  const named = scenarios.find((scenario) => scenario.id === id);
  if (named) return named;
  throw noSuchScenario(file, id, scenarios);
}

async function ownReport(
  project: Project,
  scenario: Scenario,
  output: Output,
): Promise<PlaytestReport> {
  await loadPhysics();
  return output.withProgress(scenario.id, (onProgress) =>
    runScenario(project, scenario, { onProgress }),
  ).report;
}

async function godotReport(
  project: Project,
  scenario: Scenario,
  output: Output,
): Promise<PlaytestReport> {
  const { resultsFromGodot } = await import('../godotEngine');
  const [{ report }] = await resultsFromGodot(project, [scenario], output);
  return report;
}

export async function simulate(
  file: string,
  options: SimulateOptions,
  output: Output,
): Promise<number> {
  const loaded = await loadVariant(file, options.variant);
  remarkOnProblems(loaded, output);
  const { project } = loaded;
  if (!project) return refuse(loaded, output);
  const scenario = chooseScenario(file, project, options.scenario);
  if (scenario === UNTOUCHED) {
    output.remark(`${file} has no scenarios, so it runs untouched for ${scenario.duration} s.`);
  }

  const seed = options.seed ?? scenario.seed;
  const played = { ...scenario, seed, expect: [] };
  const report = await (options.engine === 'godot' ? godotReport : ownReport)(
    project,
    played,
    output,
  );
  output.json(report);
  output.line(`${project.name}: scenario ${scenario.id}, seed ${seed}, ${scenario.duration} s`);
  for (const line of reportLines(report)) output.line(line);
  return EXIT.fine;
}
