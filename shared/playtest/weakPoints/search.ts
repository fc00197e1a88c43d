import { quote } from '../../project/names';
import type { Project } from '../../project/project';
import type { ActionOf, Expectation, Scenario } from '../../project/schema';
import { LIMITS } from '../../project/schema/limits';
import type { Objective } from '../../project/schema/mission';
import { neededObjectives, type MissionStatus } from '../mission/referee';
import { spotsFor, type Spot } from './spots';

export interface SearchSpec {
  /** The building to bring down. Left out, it is the mission's objectives that must be met. */
  readonly building?: string;
  /** Tries only the spots that a player on foot can reach. */
  readonly reachable?: boolean;
  /** Left out, it is the loadout's. */
  readonly mostSticks?: number;
  readonly seed?: number;
}

export interface Solution {
  readonly sticks: number;
  /** The part that each stick is against. */
  readonly against: readonly string[];
  /** It has been run, and passed. */
  readonly scenario: Scenario;
}

export interface WeakPoints {
  /** For each part, how much of the job one stick beside it achieves at once, from 0 to 1. */
  readonly paint: ReadonlyMap<string, number>;
  /** With the fewest sticks that the search found to be enough; none if it found no way. */
  readonly solutions: readonly Solution[];
  /** How many sticks it has gone up to. */
  readonly sticks: number;
}

/** A run that the search wants, in a mission with these objectives and no clock. */
export interface Attempt {
  readonly scenario: Scenario;
  readonly objectives: readonly Objective[];
  readonly stopEarly: true;
}

export type Outcome = Pick<MissionStatus, 'objectives'> & { readonly passed: boolean };

/** Attempts that do not depend on each other, and what is known before them. */
interface Round {
  readonly attempts: readonly Attempt[];
  readonly found: WeakPoints;
}

/** Indexes of spots, in order, one for each stick. */
type Plan = readonly number[];

interface Rated {
  readonly plan: Plan;
  readonly score: number;
}

/** Seconds. A probe sees the blast and what lets go at once; a full run sees it all land. */
const PROBE_SECONDS = 0.1;
const FULL_SECONDS = 8;
/** How many plans of each size get a full run, and are built on. */
const BEAM = 3;
/** Single sticks that get a full run. A building often gives way later than a probe can see. */
const FIRST_BEAM = 10;
/** How many of the best single spots are tried as the next stick. */
const SHORTLIST = 16;

function chargesOf(plan: Plan, spots: readonly Spot[]): ActionOf<'dynamite'>[] {
  return [...new Set(plan)].map((spot) => ({
    at: 0,
    type: 'dynamite',
    position: spots[spot].position,
    sticks: plan.filter((other) => other === spot).length,
  }));
}

/** The goals' mean progress; 0 if something that must stand has gone. */
function scoreOf(objectives: readonly Objective[], outcome: Outcome): number {
  const statuses = objectives.map(({ id, type }) => ({ type, ...outcome.objectives[id] }));
  if (statuses.some(({ type, met }) => type === 'protect' && !met)) return 0;
  const goals = statuses.filter(({ type }) => type !== 'protect');
  return goals.reduce((sum, { progress }) => sum + progress, 0) / goals.length;
}

/** The best plan so far is tried with every spot: what it still lacks may be anywhere. */
function extended(beam: readonly Rated[], singles: readonly Rated[]): Plan[] {
  const plans = beam.flatMap(({ plan }, rank) =>
    singles
      .slice(0, rank === 0 ? undefined : SHORTLIST)
      .map((next) => [...plan, ...next.plan].sort((a, b) => a - b)),
  );
  return [...new Map(plans.map((plan) => [plan.join(), plan])).values()];
}

function jobOf(project: Project, building?: string): [readonly Objective[], Expectation[]] {
  if (building !== undefined) {
    if (!project.buildings.has(building))
      throw new Error(`There is no building ${quote(building)}.`);
    const fall = { id: 'fall', type: 'collapse', building, optional: false } as const;
    return [[fall], [{ building, collapsed: true }]];
  }
  const objectives = neededObjectives(project.mission.objectives);
  if (objectives.every(({ type }) => type === 'protect')) {
    throw new Error(
      'The search needs a building, or an objective to destroy, collapse, sever or burn something.',
    );
  }
  return [objectives, objectives.map(({ id }) => ({ objective: id, met: true }))];
}

/**
 * A beam search: rates one stick at every spot, then adds a stick at a time to the best plans.
 * So its answer is an upper bound. It leaves the running to its caller, who may have workers.
 */
function* search(project: Project, spec: SearchSpec): Generator<Round, WeakPoints, Outcome[]> {
  const [objectives, expect] = jobOf(project, spec.building);
  const most = Math.min(
    LIMITS.searchedSticks,
    spec.mostSticks ?? project.mission.loadout.sticks ?? Infinity,
  );
  if (most === 0) throw new Error('The loadout has no dynamite.');
  const spots = spotsFor(project, objectives, spec.reachable ?? false);
  let found: WeakPoints = { paint: new Map(), solutions: [], sticks: 1 };
  const roundOf = (plans: readonly Plan[], duration: number): Round => ({
    found,
    attempts: plans.map((plan) => {
      const actions = chargesOf(plan, spots);
      const scenario = { id: 'weak-point', seed: spec.seed ?? 1, duration, actions, expect };
      return { scenario, objectives, stopEarly: true };
    }),
  });
  function* probe(plans: readonly Plan[]): Generator<Round, Rated[], Outcome[]> {
    const outcomes = yield roundOf(plans, PROBE_SECONDS);
    const rated = plans.map((plan, i) => ({ plan, score: scoreOf(objectives, outcomes[i]) }));
    return rated.sort((a, b) => b.score - a.score);
  }

  const singles = yield* probe(spots.map((_, spot) => [spot]));
  const paint = new Map(
    singles.flatMap(({ plan, score }) => spots[plan[0]].parts.map((id) => [id, score] as const)),
  );
  found = { ...found, paint };
  for (let beam = singles.slice(0, FIRST_BEAM); ;) {
    const round = roundOf(
      beam.map(({ plan }) => plan),
      FULL_SECONDS,
    );
    const outcomes = yield round;
    const solutions = beam.flatMap(({ plan }, i) => {
      const against = plan.map((spot) => spots[spot].parts[0]);
      const { scenario } = round.attempts[i];
      return outcomes[i].passed ? [{ sticks: plan.length, against, scenario }] : [];
    });
    if (solutions.length > 0 || found.sticks >= most) return { ...found, solutions };
    found = { ...found, sticks: found.sticks + 1 };
    const furthest = beam
      .map(({ plan }, i) => ({ plan, score: scoreOf(objectives, outcomes[i]) }))
      .sort((a, b) => b.score - a.score);
    beam = (yield* probe(extended(furthest.slice(0, BEAM), singles))).slice(0, BEAM);
  }
}

/** `onProgress` gets what is known, and the share of the round that is done. */
export async function findWeakPoints(
  project: Project,
  run: (attempt: Attempt) => Promise<Outcome>,
  onProgress?: (found: WeakPoints, share: number) => void,
  spec: SearchSpec = {},
): Promise<WeakPoints> {
  const rounds = search(project, spec);
  let next = rounds.next();
  while (!next.done) {
    const { attempts, found } = next.value;
    let done = 0;
    const outcomes = attempts.map(async (attempt) => {
      const outcome = await run(attempt);
      onProgress?.(found, ++done / attempts.length);
      return outcome;
    });
    next = rounds.next(await Promise.all(outcomes));
  }
  return next.value;
}

/** The same search, in this thread. */
export function findWeakPointsNow(
  project: Project,
  run: (attempt: Attempt) => Outcome,
  spec: SearchSpec,
): WeakPoints {
  const rounds = search(project, spec);
  let next = rounds.next();
  while (!next.done) next = rounds.next(next.value.attempts.map(run));
  return next.value;
}

/** The project in which an attempt is run. */
export function withObjectives(project: Project, objectives: readonly Objective[]): Project {
  return { ...project, mission: { ...project.mission, objectives, timeLimit: undefined } };
}
