import { runScenario } from '../../../shared/playtest/runScenario';
import type { Project } from '../../../shared/project/project';
import { scenarioSchema, type Scenario } from '../../../shared/project/schema';
import { loadPhysics } from '../../../shared/simulation';
import { loadFile, refuse, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';
import { reportLines } from '../reportLines';
import { noSuchScenario } from '../scenarioOptions';

interface SimulateOptions {
  readonly scenario?: string;
  readonly seed?: number;
}

const UNTOUCHED = scenarioSchema.parse({ id: 'untouched' });

function chooseScenario(file: string, { scenarios }: Project, id: string | undefined): Scenario {
  if (id === undefined) return scenarios.at(0) ?? UNTOUCHED;
  const named = scenarios.find((scenario) => scenario.id === id);
  if (named) return named;
  throw noSuchScenario(file, id, scenarios);
}

export async function simulate(
  file: string,
  options: SimulateOptions,
  output: Output,
): Promise<number> {
  const loaded = await loadFile(file);
  remarkOnProblems(loaded, output);
  const { project } = loaded;
  if (!project) return refuse(loaded, output);
  const scenario = chooseScenario(file, project, options.scenario);
  if (scenario === UNTOUCHED) {
    output.remark(`${file} has no scenarios, so it runs untouched for ${scenario.duration} s.`);
  }

  await loadPhysics();
  const seed = options.seed ?? scenario.seed;
  const { report } = output.withProgress(scenario.id, (onProgress) =>
    runScenario(project, { ...scenario, expect: [] }, { seed, onProgress }),
  );
  output.json(report);
  output.line(`${project.name}: scenario ${scenario.id}, seed ${seed}, ${scenario.duration} s`);
  for (const line of reportLines(report)) output.line(line);
  return EXIT.fine;
}
