import { tidy } from '../../geometry/exactMath';
import { add, dot, mapVec3, scale, ZERO, type Vec3 } from '../../geometry/vec3';
import type { Action, Scenario } from '../../project/schema';
import { LIMITS } from '../../project/schema/limits';
import { Random } from '../../simulation';
import { firstFailure, type Check } from '../expectations';
import type { RunJob } from '../jobs/job';
import type { Setting } from '../../project/parameters';
import { isPlacedByHand } from '../../project/actions';

/** Metres by which a less exact player misplaces a charge or a flame, at most. */
export const USUAL_SCATTER = 0.3;
export const MOST_TRIES = 1000;
/** A scenario that passes less often than this is fragile. */
export const SOUND_RATE = 0.9;

export interface TrySpec {
  readonly tries: number;
  /** Metres. */
  readonly scatter: number;
}

export interface Try {
  /** As it was played, so that it can be watched. */
  readonly scenario: Scenario;
  /** Null if it passed. */
  readonly failure: Check | null;
}

/** Evenly in the unit sphere. */
function inSphere(random: Random): Vec3 {
  for (;;) {
    const point = mapVec3(ZERO, () => random.between(-1, 1));
    if (dot(point, point) <= 1) return point;
  }
}

function misplaced(action: Action, scatter: number, random: Random): Action {
  if (!isPlacedByHand(action) || !('position' in action)) return action;
  const moved = add(action.position, scale(inSphere(random), scatter));
  const lowest = (axis: number): number =>
    axis === 1 ? Math.min(0, action.position[1]) : -LIMITS.coordinate;
  const position = mapVec3(moved, (value, axis) =>
    tidy(Math.min(LIMITS.coordinate, Math.max(lowest(axis), value))),
  );
  return { ...action, position };
}

/** The scenario as a less exact player would play it. The same scenario always gives the same tries. */
export function triesOf(scenario: Scenario, { tries, scatter }: TrySpec): Scenario[] {
  // A search does not depend on how the scenario is played.
  const expect = scenario.expect.filter(({ sticksNeeded }) => !sticksNeeded);
  return Array.from({ length: tries }, (_, i) => {
    const seed = scenario.seed + 1 + i;
    const random = new Random(seed, 'tries');
    const actions = scenario.actions.map((action) => misplaced(action, scatter, random));
    return { ...scenario, seed, actions, expect };
  });
}

export function runTries(
  scenario: Scenario,
  spec: TrySpec,
  runJob: RunJob,
  settings?: readonly Setting[],
): Promise<Try[]> {
  return Promise.all(
    triesOf(scenario, spec).map(async (played) => {
      const { checks } = await runJob({ scenario: played, settings, stopEarly: true });
      return { scenario: played, failure: firstFailure(checks) };
    }),
  );
}

/** From 0 to 1. */
export function passRateOf(tries: readonly Pick<Try, 'failure'>[]): number {
  return tries.filter(({ failure }) => failure === null).length / tries.length;
}
