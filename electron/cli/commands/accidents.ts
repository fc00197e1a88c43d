import { ReducedRuns } from '../../../shared/playtest/jobs/fireDetail';
import {
  ACCIDENT_NAMES,
  describeRisk,
  findAccidents,
  sparedBuildings,
  type AccidentKind,
} from '../../../shared/playtest/accidents/accidents';
import { loadVariant, refuse, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';
import { trySpecOf } from '../scenarioOptions';
import { withWorkers } from '../workerPool';

interface AccidentOptions {
  readonly building?: string;
  readonly kind?: readonly AccidentKind[];
  readonly tries?: number;
  readonly variant?: string;
  readonly workers?: number;
}

export async function accidents(
  file: string,
  options: AccidentOptions,
  output: Output,
): Promise<number> {
  const tries = trySpecOf(options)?.tries;
  const loaded = await loadVariant(file, options.variant);
  remarkOnProblems(loaded, output);
  const { project } = loaded;
  if (!project) return refuse(loaded, output);
  const ids = options.building === undefined ? sparedBuildings(project) : [options.building];
  if (ids.length === 0)
    throw new Error(`${file}: no objective protects a building; name one with --building`);
  const reduced = new ReducedRuns();
  const buildings = await withWorkers(
    { file, project, workers: options.workers },
    output,
    async (runJob) => {
      const found = [];
      for (const building of ids) {
        const spec = { building, kinds: options.kind && [...new Set(options.kind)], tries };
        const risks = await findAccidents(project, spec, reduced.watching(runJob), (share) =>
          output.progress(building, share),
        );
        found.push({ id: building, risks });
      }
      return found;
    },
  );
  for (const { id, risks } of buildings) {
    output.line(`How often ${id} is brought down:`);
    for (const risk of risks) output.line(`  ${ACCIDENT_NAMES[risk.kind]}: ${describeRisk(risk)}`);
  }
  for (const line of reduced.lines) output.line(line);
  output.json({ buildings, fireDetailReducedRuns: reduced.count });
  return EXIT.fine;
}
