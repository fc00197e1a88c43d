import { distance, length, scale, ZERO } from '../../../geometry/vec3';
import type { RestingLoad } from '../../physics/port';
import type { Cause } from '../../state/events';
import { across, type SimBuilding, type SimLink, type SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import { byIndex } from '../../state/simSolid';
import type { Structure } from '../structure/structure';
import { blameAmong, lossOf, type Blame } from './blame';
import type { LinkLoad } from './linkLoad';
import { Statics, type AppliedLoad } from './statics';

/**
 * The links within each of these shares of the worst fail together, and the rest are solved again.
 * Failing all at once would break links that the first failure relieves.
 */
const FAILING_SHARES = [0.95, 0.8, 0.5, 0, 0, 0];
/** The share of plain compression from which a part is crushed: unlinked, it would stay put. */
const CRUSHING_SHARE = 0.8;
/** The share by which a resting load must change, or the metres it must move, to be solved again. */
const NOTICEABLE_SHARE = 0.1;
const NOTICEABLE_SHIFT = 0.3;

interface Failure extends Blame {
  readonly link: SimLink;
  readonly utilisation: number;
  readonly crushed: SimPart | null;
}

/** One building that has been harmed or loaded, and is not yet compromised. */
interface Burden {
  /** Undefined until it is first needed, and null if it cannot be solved. */
  statics?: Statics | null;
  resting: readonly AppliedLoad[];
  /** This tick's. */
  impacts: AppliedLoad[];
  /** Whether the loads have changed since the last solve. */
  stale: boolean;
  /** The building's `lastChange` at the last solve. */
  solvedFor: Cause;
  /** How many events there were at the last judgement. */
  eventsJudged: number;
  /** The links that a break still to come will overload, and its tick. Until then they hold. */
  readonly reprieved: Map<LinkLoad, { due: number; blame: Blame }>;
}

function isSame(a: AppliedLoad, b: AppliedLoad): boolean {
  return (
    a.part === b.part &&
    distance(a.force, b.force) <= NOTICEABLE_SHARE * length(a.force) &&
    distance(a.point, b.point) <= NOTICEABLE_SHIFT
  );
}

/** A part that an impact destroyed has passed the impact to its neighbours as it broke. */
function passedOn(impact: AppliedLoad): AppliedLoad[] {
  if (impact.part.standing) return [impact];
  const holders = impact.part.links
    .filter((link) => !link.broken && link.type !== 'WEAK')
    .map((link) => across(link, impact.part))
    .filter((part) => part.standing);
  const force = scale(impact.force, 1 / holders.length);
  return holders.map((part) => ({ ...impact, part, point: part.position, force }));
}

/** Breaks each overloaded link of a sound building, `breakDelay` ticks after its overload. */
export class Overloads {
  private readonly burdens = new Map<SimBuilding, Burden>();
  private readonly waiting = new Set<SimBuilding>();
  private readonly dueByTick = new Map<number, Failure[]>();
  private readonly doomed = new Set<SimLink>();
  private readonly enabled: boolean;

  constructor(
    private readonly state: RunState,
    private readonly structure: Structure,
  ) {
    this.enabled = state.project.settings.supportModel === 'loads';
  }

  /** Null for a building that is as built, or cannot be solved. */
  loadsOf(building: SimBuilding): readonly LinkLoad[] | null {
    if (this.enabled && building.compromised) return [];
    return this.burdens.get(building)?.statics?.loads ?? null;
  }

  /** A load for this tick alone. */
  strike(impact: AppliedLoad): void {
    if (length(impact.force) > 0) this.burdenOf(impact.part.building)?.impacts.push(impact);
  }

  /** Replaces every resting load. */
  bear(loads: readonly RestingLoad[]): void {
    const { parts } = this.state;
    const applied = loads.map(({ part, by, point, force }) => ({
      part: parts[part],
      point,
      force,
      by: parts[by],
      cause: parts[by].placedBy,
    }));
    const laden = new Set([...this.burdens.keys(), ...applied.map(({ part }) => part.building)]);
    for (const building of laden) {
      const before = this.burdens.get(building)?.resting ?? [];
      const now = applied.filter(({ part }) => part.building === building);
      const isKnown = (load: AppliedLoad): boolean => before.some((old) => isSame(old, load));
      if (now.length === before.length && now.every(isKnown)) continue;
      const burden = this.burdenOf(building);
      if (!burden) continue;
      burden.resting = now;
      burden.stale = true;
    }
  }

  breakLinksDue(): void {
    const { tick } = this.state.log;
    for (const { link, utilisation, crushed, cause: blamed, under } of this.dueByTick.get(tick) ??
      []) {
      this.doomed.delete(link);
      const { a, b } = link;
      const cause = typeof blamed === 'object' && blamed ? lossOf(blamed) : blamed;
      this.burdenOf(a.building);
      if (link.broken || a.building.compromised || !a.standing || !b.standing) continue;
      this.structure.breakLink(link, { utilisation, ...(under && { under: under.id }) }, cause);
      const hit = { kind: 'crush', cause, direction: ZERO } as const;
      if (crushed) this.structure.applyDamage(crushed, crushed.health, hit);
    }
    this.dueByTick.delete(tick);
  }

  /** Call once the tick's parts have been destroyed and let go. */
  judge(): void {
    for (const building of this.structure.takeHarmed()) this.burdenOf(building);
    const buildings = [...this.waiting].sort(byIndex);
    this.waiting.clear();
    for (const building of buildings) {
      const burden = this.burdens.get(building);
      if (building.compromised) this.burdens.delete(building);
      else if (burden) this.judgeBuilding(building, burden);
    }
  }

  /** Also has the building judged in this tick. */
  private burdenOf(building: SimBuilding): Burden | null {
    if (!this.enabled) return null;
    const burden = this.burdens.get(building) ?? {
      resting: [],
      impacts: [],
      stale: false,
      solvedFor: null,
      eventsJudged: 0,
      reprieved: new Map(),
    };
    this.burdens.set(building, burden);
    this.waiting.add(building);
    return burden;
  }

  private judgeBuilding(building: SimBuilding, burden: Burden): void {
    const { gameplay, log } = this.state;
    const impacts = burden.impacts.splice(0).flatMap(passedOn);
    if (burden.statics === undefined) burden.statics = Statics.of(building, gameplay);
    const { statics, reprieved } = burden;
    if (!statics) return;
    const applied = [...burden.resting, ...impacts];
    const solve = (): void => statics.update(applied, this.doomed);
    if (burden.stale || impacts.length > 0 || burden.solvedFor !== building.lastChange) solve();
    burden.solvedFor = building.lastChange;
    burden.stale = impacts.length > 0;
    if (burden.stale) this.waiting.add(building);

    const isOverloaded = (load: LinkLoad): boolean =>
      load.utilisation > 1 && !this.doomed.has(load.link);
    const isDue = (load: LinkLoad): boolean => (reprieved.get(load)?.due ?? 0) <= log.tick;
    const failures: Failure[] = [];
    const firstNewEvent = burden.eventsJudged;
    burden.eventsJudged = log.events.length;
    let overloaded = statics.loads.filter(isOverloaded).filter(isDue);
    const blameOf = blameAmong(statics, applied, firstNewEvent);
    // Before any of them fails, since it is this state that overloaded them.
    const blames = new Map(
      overloaded.map((load) => [load, reprieved.get(load)?.blame ?? blameOf(load)]),
    );
    for (const [load, { due }] of reprieved) if (due <= log.tick) reprieved.delete(load);
    if (overloaded.length === 0) return;
    for (const share of FAILING_SHARES) {
      const worst = overloaded.reduce((most, load) => Math.max(most, load.utilisation), 0);
      for (const load of overloaded.filter(({ utilisation }) => utilisation >= share * worst)) {
        const crushed = load.crushing >= CRUSHING_SHARE ? load.weakerEnd : null;
        const { cause, under } = blames.get(load) ?? blameOf(load);
        failures.push({ link: load.link, utilisation: load.utilisation, crushed, cause, under });
        this.doomed.add(load.link);
      }
      solve();
      // An impact is over by the next judgement, so what it shifts onto other links counts now.
      overloaded = (impacts.length > 0 ? statics.loads : overloaded).filter(isOverloaded);
      if (overloaded.length === 0) break;
    }
    const due = log.tick + gameplay.breakDelay;
    const next = statics.loads.filter(isOverloaded).filter(isDue);
    const blameNext = blameAmong(statics, applied, log.events.length);
    for (const load of next) reprieved.set(load, { due, blame: blameNext(load) });
    this.dueByTick.set(due, [...(this.dueByTick.get(due) ?? []), ...failures]);
  }
}
