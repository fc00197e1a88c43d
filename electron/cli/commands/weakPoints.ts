import { findWeakPoints, type SearchSpec } from '../../../shared/playtest/weakPoints/search';
import { counted } from '../../../shared/project/names';
import { loadVariant, refuse, remarkOnProblems } from '../loadFile';
import { EXIT, type Output } from '../output';
import { withWorkers } from '../workerPool';

interface WeakPointOptions extends Pick<SearchSpec, 'building' | 'reachable'> {
  readonly variant?: string;
  readonly workers?: number;
}

export async function weakPoints(
  file: string,
  { variant, workers, building, reachable }: WeakPointOptions,
  output: Output,
): Promise<number> {
  const loaded = await loadVariant(file, variant);
  remarkOnProblems(loaded, output);
  const { project } = loaded;
  if (!project) return refuse(loaded, output);
  const { solutions, sticks, paint } = await withWorkers(
    { file, project, workers },
    output,
    (runJob) =>
      findWeakPoints(
        project,
        runJob,
        (found, share) => output.progress(counted(found.sticks, 'stick'), share),
        { building, reachable },
      ),
  );
  const found = solutions.length > 0;
  output.line(
    `${found ? 'The fewest found is' : 'No way was found with up to'} ${counted(sticks, 'stick')}.`,
  );
  for (const { against, scenario } of solutions) {
    const places = scenario.actions.map(
      (action) => 'position' in action && `[${action.position.join(', ')}]`,
    );
    output.line(`  against ${against.join(', ')}: at ${places.join(', ')}`);
  }
  output.json({
    sticks: found ? sticks : null,
    tried: sticks,
    plans: solutions.map(({ against, scenario }) => ({ against, scenario })),
    parts: Object.fromEntries(paint),
  });
  return EXIT.fine;
}
