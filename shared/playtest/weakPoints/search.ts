import type { Project } from '../../project/project';
import type { ActionOf, Scenario } from '../../project/schema';
import type { Objective } from '../../project/schema/mission';
import type { JobResult, RunJob } from '../jobs/job';
import { neededObjectives } from '../mission/referee';
import { spotsFor, type Spot } from './spots';

export interface Solution {
  readonly sticks: number;
  /** The part that each stick is against. */
  readonly against: readonly string[];
  /** It has been run to its end, and passed. */
  readonly scenario: Scenario;
}

export interface WeakPoints {
  /** For each part, how much of the objectives one stick beside it achieves at once, from 0 to 1. */
  readonly paint: ReadonlyMap<string, number>;
  /** With the fewest sticks that the search found to be enough; none if it found no way. */
  readonly solutions: readonly Solution[];
  /** How many sticks it has gone up to. */
  readonly sticks: number;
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
/** How many of the best single spots are tried as the next stick. */
const SHORTLIST = 16;
/** The most sticks tried, whatever the loadout. */
const MOST_STICKS = 8;

function chargesOf(plan: Plan, spots: readonly Spot[]): ActionOf<'dynamite'>[] {
  return [...new Set(plan)].map((spot) => ({
    at: 0,
    type: 'dynamite',
    position: spots[spot].position,
    sticks: plan.filter((other) => other === spot).length,
  }));
}

/** The goals' mean progress; 0 if something that must stand has gone. */
function scoreOf(objectives: readonly Objective[], result: JobResult): number {
  const statuses = objectives.map(({ id, type }) => ({ type, ...result.objectives[id] }));
  if (statuses.some(({ type, met }) => type === 'protect' && !met)) return 0;
  const goals = statuses.filter(({ type }) => type !== 'protect');
  return goals.reduce((sum, { progress }) => sum + progress, 0) / goals.length;
}

function extended(beam: readonly Rated[], shortlist: readonly Rated[]): Plan[] {
  const plans = beam.flatMap(({ plan }) =>
    shortlist.map((next) => [...plan, ...next.plan].sort((a, b) => a - b)),
  );
  return [...new Map(plans.map((plan) => [plan.join(), plan])).values()];
}

function mostSticksToTry({ mission }: Project): number {
  return Math.min(MOST_STICKS, mission.loadout.sticks ?? Infinity);
}

/**
 * A beam search: rates one stick at every spot, then adds a stick at a time to the best plans.
 * So its answer is an upper bound. `onProgress` gets what is known, and the share of the round done.
 */
export async function findWeakPoints(
  project: Project,
  runJob: RunJob,
  onProgress?: (found: WeakPoints, share: number) => void,
): Promise<WeakPoints> {
  const objectives = neededObjectives(project.mission.objectives);
  const spots = spotsFor(project, objectives);
  if (spots.length === 0) {
    throw new Error('The search needs an objective to destroy, collapse, sever or burn something.');
  }
  if (mostSticksToTry(project) === 0) throw new Error('The loadout has no dynamite.');
  const expect = objectives.map(({ id }) => ({ objective: id, met: true }));
  const scenarioOf = (plan: Plan, duration: number): Scenario => ({
    id: 'weak-point',
    seed: 1,
    duration,
    actions: chargesOf(plan, spots),
    expect,
  });
  let found: WeakPoints = { paint: new Map(), solutions: [], sticks: 1 };

  async function probe(plans: readonly Plan[]): Promise<Rated[]> {
    let done = 0;
    const rated = plans.map(async (plan) => {
      const result = await runJob({ scenario: scenarioOf(plan, PROBE_SECONDS) });
      onProgress?.(found, ++done / (plans.length + BEAM));
      return { plan, score: scoreOf(objectives, result) };
    });
    return (await Promise.all(rated)).sort((a, b) => b.score - a.score);
  }

  async function confirm({ plan }: Rated): Promise<Solution[]> {
    const scenario = scenarioOf(plan, FULL_SECONDS);
    const { passed } = await runJob({ scenario });
    const against = plan.map((spot) => spots[spot].parts[0]);
    return passed ? [{ sticks: plan.length, against, scenario }] : [];
  }

  const singles = await probe(spots.map((_, spot) => [spot]));
  const paint = new Map(
    singles.flatMap(({ plan, score }) => spots[plan[0]].parts.map((id) => [id, score] as const)),
  );
  found = { ...found, paint };
  let beam = singles.slice(0, BEAM);
  for (;;) {
    const solutions = (await Promise.all(beam.map(confirm))).flat();
    if (solutions.length > 0 || found.sticks >= mostSticksToTry(project)) {
      return { ...found, solutions };
    }
    found = { ...found, sticks: found.sticks + 1 };
    // The best plan so far is tried with every spot: what it still lacks may be anywhere.
    const plans = extended(beam.slice(0, 1), singles);
    const known = new Set(plans.map((plan) => plan.join()));
    const others = extended(beam.slice(1), singles.slice(0, SHORTLIST));
    beam = (await probe([...plans, ...others.filter((plan) => !known.has(plan.join()))])).slice(
      0,
      BEAM,
    );
  }
}
