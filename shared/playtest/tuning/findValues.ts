import { clamp } from '../../geometry/exactMath';
import type { Project } from '../../project/project';
import type { Scenario } from '../../project/schema';
import { Random } from '../../simulation';
import type { RunJob } from '../jobs/job';
import { withValues, type Setting } from '../../project/parameters';
import { passRateOf, runTries, SOUND_RATE, type TrySpec } from '../margin/margin';
import { isSlow, Margins } from './margins';
import { missOf } from './miss';
import { Space, type Point, type ValueRange } from './space';

/** Sets of values tried at once. It is fixed, so that the answer does not depend on the workers. */
const BATCH = 6;
const SPREAD_BATCHES = 2;
const MOST_BATCHES = 25;
/** New sets are made from this many of the nearest misses. */
const PARENTS = 8;
/** Shares of a range at which a passing set's neighbours are tried, to find the middle of the window. */
const PROBES = [0.05, 0.15];
/** Shares of a range by which a passing set is moved in turn, toward where more tries pass. */
const STEPS = [0.1, 0.05, 0.025];
/** A step is chosen by how it does on this many of the tries that failed. */
const SCREENING_TRIES = 2;
/** The share of the progress bar at which the search, and then the probing, ends. */
const [SEARCHED, PROBED] = [0.5, 0.7];
const HALTON_BASES = [2, 3, 5, 7, 11, 13];

/** How many less exact tries of each scenario decide between the passing sets, unless told. */
export const SEARCH_TRIES = { tries: 16, fewerTries: 8 };

export interface SearchSpec extends TrySpec {
  /** In place of `tries` for a slow scenario, and for the values that the project has now. */
  readonly fewerTries?: number;
  readonly ranges: readonly ValueRange[];
  readonly scenarios: readonly Scenario[];
}

/** One scenario under one set of values. `passRate` is that of the less exact tries. */
export interface Standing {
  readonly passed: boolean;
  readonly passRate: number | null;
  /** How many there were. */
  readonly tries: number;
}

export interface SearchResult {
  /** The best set found: one that passes everything, or else the nearest miss. */
  readonly settings: readonly Setting[];
  /** For each scenario, in order. */
  readonly before: readonly Standing[];
  readonly after: readonly Standing[];
  /** Empty on success. Otherwise, the fewest scenarios that no set passed together. */
  readonly conflict: readonly Scenario[];
  readonly setsTried: number;
}

interface Candidate {
  readonly point: Point;
  readonly settings: readonly Setting[];
  /** For each scenario: 0 for a pass. */
  readonly misses: readonly number[];
  readonly slow: readonly boolean[];
  readonly score: number;
}

/** Points that cover the space evenly, however many are taken. */
function halton(index: number, base: number): number {
  let sum = 0;
  for (let i = index, share = 1 / base; i > 0; i = Math.floor(i / base), share /= base) {
    sum += share * (i % base);
  }
  return sum;
}

class Search {
  readonly tried: Candidate[] = [];
  private readonly byValues = new Map<string, Promise<Candidate>>();
  private readonly random = new Random(1, 'find values');

  constructor(
    private readonly project: Project,
    private readonly space: Space,
    private readonly scenarios: readonly Scenario[],
    private readonly runJob: RunJob,
  ) {}

  /** Best first. */
  get ranked(): Candidate[] {
    return [...this.tried].sort((a, b) => a.score - b.score);
  }

  async evaluate(points: readonly Point[]): Promise<Candidate[]> {
    const candidates = await Promise.all(points.map((point) => this.candidateAt(point)));
    for (const one of candidates) if (!this.tried.includes(one)) this.tried.push(one);
    return candidates;
  }

  /** Between two near misses that fail differently, since what passes tends to lie there. */
  breed(batch: number): Point[] {
    const { random, ranked } = this;
    const reach = 0.25 * (1 - batch / (MOST_BATCHES + 1));
    return Array.from({ length: BATCH }, (_, i) => {
      const first =
        ranked[i < BATCH / 2 ? 0 : random.integer(0, Math.min(PARENTS, ranked.length) - 1)];
      const mates = ranked.filter(({ misses }) =>
        misses.every((miss, s) => miss === 0 || first.misses[s] === 0),
      );
      const blends = mates.length > 0 && i % 3 !== 2;
      const second = blends ? random.pick(mates.slice(0, PARENTS / 2)) : first;
      const share = random.between(0.15, 0.6);
      return first.point.map((value, axis) => {
        const jitter = random.between(-1, 1) * (blends ? reach / 8 : reach);
        return clamp(value + share * (second.point[axis] - value) + jitter, 0, 1);
      });
    });
  }

  /** The set in the middle of the passing ones near this one. */
  async centred({ point }: Candidate): Promise<Candidate> {
    let middle = point;
    for (const axis of point.keys()) {
      const moved = (by: number): Point =>
        middle.map((value, i) => (i === axis ? clamp(value + by, 0, 1) : value));
      const ends = await Promise.all(
        [-1, 1].map(async (sign) => {
          let end = middle[axis];
          for (const probe of PROBES) {
            const { score } = await this.candidateAt(moved(sign * probe));
            if (score > 0) break;
            end = moved(sign * probe)[axis];
          }
          return end;
        }),
      );
      const [centred] = await this.evaluate([moved((ends[0] + ends[1]) / 2 - middle[axis])]);
      if (centred.score === 0) middle = centred.point;
    }
    return this.candidateAt(middle);
  }

  /** The passing set, one step along one range, that passes most of these tries; or none. */
  async stepFor(
    { point }: Candidate,
    step: number,
    failed: readonly Scenario[],
  ): Promise<Candidate | undefined> {
    const points = point.flatMap((_, axis) =>
      [-step, step].map((by) =>
        point.map((value, i) => (i === axis ? clamp(value + by, 0, 1) : value)),
      ),
    );
    const mended = await Promise.all(
      points.map(async (next) => {
        const settings = this.space.settingsAt(next);
        const runs = await Promise.all(
          failed.map((scenario) => this.runJob({ scenario, settings, stopEarly: true })),
        );
        return { next, count: runs.filter(({ passed }) => passed).length };
      }),
    );
    for (const { next } of mended
      .filter(({ count }) => count > 0)
      .sort((a, b) => b.count - a.count)) {
      const [candidate] = await this.evaluate([next]);
      if (candidate.score === 0) return candidate;
    }
    return undefined;
  }

  private candidateAt(point: Point): Promise<Candidate> {
    const settings = this.space.settingsAt(point);
    const key = settings.map(({ value }) => value).join();
    const candidate = this.byValues.get(key) ?? this.run(point, settings);
    this.byValues.set(key, candidate);
    return candidate;
  }

  private async run(point: Point, settings: readonly Setting[]): Promise<Candidate> {
    const changed = withValues(this.project, settings);
    const results = await Promise.all(
      this.scenarios.map((scenario) => this.runJob({ scenario, settings, stopEarly: true })),
    );
    const misses = this.scenarios.map((scenario, i) => missOf(scenario, changed, results[i]));
    const slow = this.scenarios.map((scenario, i) => isSlow(scenario, results[i]));
    return { point, settings, misses, slow, score: misses.reduce((sum, miss) => sum + miss, 0) };
  }
}

/** Drops each scenario in turn that is not needed for every set tried to fail one of the rest. */
function conflictIn(tried: readonly Candidate[], scenarios: readonly Scenario[]): Scenario[] {
  const alwaysFail = (some: readonly number[]): boolean =>
    tried.every(({ misses }) => some.some((i) => misses[i] > 0));
  const failures = (i: number): number => tried.filter(({ misses }) => misses[i] > 0).length;
  let kept = [...scenarios.keys()];
  for (const i of [...kept].sort((a, b) => failures(a) - failures(b) || a - b)) {
    const others = kept.filter((other) => other !== i);
    if (alwaysFail(others)) kept = others;
  }
  return kept.map((i) => scenarios[i]);
}

/**
 * Searches the ranges for values that pass every scenario, and of those for the set that a less exact
 * player passes most often. Throws if the search is impossible.
 */
export async function findValues(
  project: Project,
  spec: SearchSpec,
  runJob: RunJob,
  onProgress: (share: number) => void = () => undefined,
): Promise<SearchResult> {
  const space = new Space(project, spec.ranges);
  const { scenarios, fewerTries = spec.tries } = spec;
  if (!scenarios.some(({ expect }) => expect.length > 0)) {
    throw new Error('A search needs a scenario with an expectation, to say what should happen.');
  }
  const before = await Promise.all(
    scenarios.map(async (scenario) => {
      const { passed } = await runJob({ scenario, stopEarly: true });
      if (!passed) return { passed, passRate: null, tries: 0 };
      const tries = await runTries(scenario, { ...spec, tries: fewerTries }, runJob);
      return { passed, passRate: passRateOf(tries), tries: tries.length };
    }),
  );
  const search = new Search(project, space, scenarios, runJob);
  await search.evaluate([space.start]);
  for (let batch = 0; batch < MOST_BATCHES && search.ranked[0].score > 0; batch++) {
    const spread = (i: number): Point =>
      spec.ranges.map((_, axis) => halton(batch * BATCH + i + 1, HALTON_BASES[axis]));
    const explores = batch < SPREAD_BATCHES || batch % 5 === 4;
    await search.evaluate(
      explores ? Array.from({ length: BATCH }, (_, i) => spread(i)) : search.breed(batch),
    );
    onProgress((SEARCHED * (batch + 1)) / MOST_BATCHES);
  }
  const [nearest] = search.ranked;
  if (nearest.score > 0) {
    const after = nearest.misses.map((miss) => ({ passed: miss === 0, passRate: null, tries: 0 }));
    const conflict = conflictIn(search.tried, scenarios);
    return {
      settings: nearest.settings,
      before,
      after,
      conflict,
      setsTried: search.tried.length,
    };
  }

  onProgress(SEARCHED);
  let best = await search.centred(nearest);
  const margins = new Margins(scenarios, spec, runJob);
  const { slow } = best;
  const counts = slow.map((isOne) => (isOne ? fewerTries : spec.tries));
  // The slow scenarios are measured once the rest have settled, and move the set only if they are weaker.
  const rounds = [counts.map((count, i) => (slow[i] ? 0 : count)), counts];
  for (const [round, tried] of rounds.entries()) {
    for (const [i, step] of STEPS.entries()) {
      onProgress(PROBED + ((1 - PROBED) * (round + i / STEPS.length)) / rounds.length);
      const margin = await margins.of(best.settings, tried);
      const isSound = margin.rates[margin.weakest] >= SOUND_RATE;
      if (isSound || (round > 0 && !slow[margin.weakest])) break;
      const rival = await search.stepFor(best, step, margin.failed.slice(0, SCREENING_TRIES));
      if (rival && (await margins.beats(rival.settings, margin, tried))) best = rival;
    }
  }
  const { rates } = await margins.of(best.settings, counts);
  const after = rates.map((passRate, i) => ({ passed: true, passRate, tries: counts[i] }));
  return { settings: best.settings, before, after, conflict: [], setsTried: search.tried.length };
}
