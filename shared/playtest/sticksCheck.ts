import { counted } from '../project/names';
import { nameIn, type Project } from '../project/project';
import type { Expectation, Scenario } from '../project/schema';
import { describeRange, type Check } from './expectations';
import { findWeakPointsNow, withObjectives, type Outcome } from './weakPoints/search';

/** The check of an expectation's `sticksNeeded`, which takes a search and not the scenario's own run. */
export function sticksCheck(
  project: Project,
  { sticksNeeded: range = [null, null], building, reachable }: Expectation,
  seed: number,
  run: (project: Project, scenario: Scenario) => Outcome,
): Check {
  const [least, most] = [range[0] ?? 0, range[1]];
  const about = {
    subject: building === undefined ? 'scene' : `building ${building}`,
    check: 'sticks needed',
    at: null,
    expected: describeRange(range),
  };
  // With no upper end, only the plans that would fail the check are worth trying.
  const mostSticks = Math.max(1, most ?? Math.ceil(least) - 1);
  try {
    const { solutions, sticks } = findWeakPointsNow(
      project,
      ({ scenario, objectives }) => run(withObjectives(project, objectives), scenario),
      { building, reachable, mostSticks, seed },
    );
    if (solutions.length === 0)
      return {
        ...about,
        passed: most === null,
        actual: `no way found with ${counted(sticks, 'stick')}`,
      };
    const places = [...new Set(solutions[0].against)]
      .map((id) => nameIn(project, 'parts', id))
      .sort();
    return { ...about, passed: sticks >= least, actual: `${sticks}, at ${places.join(' and ')}` };
  } catch (error) {
    return { ...about, passed: false, actual: (error as Error).message };
  }
}
