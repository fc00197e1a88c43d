import { scale, type Vec3 } from '../../../geometry/vec3';
import type { Impact } from '../../physics/port';
import { tickAt } from '../../state/clock';
import type { Cause } from '../../state/events';
import { across, totalMass, type Hit, type SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import type { Overloads } from '../loads/overloads';
import type { Structure } from '../structure/structure';
import { isBinding, type Falling } from './falling';

/** How long something that is breaking holds together while it meets nothing. */
const BREAKING_TICKS = tickAt(0.75);

/** Parts that move together, and how hard they were hit in one step. */
interface Wreck {
  readonly parts: readonly SimPart[];
  readonly mass: number;
  /** N·s in all, and the N·s of that which came from something that gave way. */
  impulse: number;
  regained: number;
}

/** One impact, judged on the state before any of the step's impacts. */
interface Verdict {
  readonly impact: Impact;
  readonly striker: SimPart;
  readonly struck: SimPart | null;
  /** The joules that it absorbed. */
  readonly energy: number;
  /** The share of the impulse that did not act, because something broke first. */
  readonly unspent: number;
  /** True if the striker's own weight may yet carry it on through what it struck. */
  readonly ploughs: boolean;
  readonly cause: Cause;
}

/**
 * What hard impacts do. The engine takes every part for unbreakable, so where one gives way the
 * motion that breaking it did not use is given back.
 */
export class Impacts {
  /** Damage that waits for its part to be stopped, so that the part first delivers its blow. */
  private readonly deferred = new Map<SimPart, { amount: number; hit: Hit; until: number }>();
  private readonly wrecks = new Map<SimPart, Wreck>();

  constructor(
    private readonly state: RunState,
    private readonly structure: Structure,
    private readonly falling: Falling,
    private readonly overloads: Overloads,
  ) {}

  resolve(impacts: readonly Impact[]): void {
    const { gameplay, changes, log } = this.state;
    const verdicts = impacts
      .filter(({ speedBefore }) => speedBefore > gameplay.harmlessSpeed)
      .map((impact) => this.judge(impact));
    for (const { parts, impulse, regained } of new Set(this.wrecks.values())) {
      if (regained > 0) changes.push({ type: 'break_through', parts, share: regained / impulse });
    }
    for (const verdict of verdicts) this.apply(verdict);
    const ploughing = new Set(verdicts.filter((each) => each.ploughs).map((each) => each.striker));
    const striking = new Set(verdicts.map(({ striker }) => striker));
    for (const [part, { amount, hit, until }] of this.deferred) {
      const stopped = striking.has(part) && !ploughing.has(part);
      if (!stopped && log.tick < until) continue;
      this.deferred.delete(part);
      this.structure.applyDamage(part, amount, hit);
    }
    this.wrecks.clear();
  }

  private judge(impact: Impact): Verdict {
    const { parts, gameplay } = this.state;
    const { impulse, speedBefore, speedAfter } = impact;
    const striker = parts[impact.striker];
    const struck = impact.struck === null ? null : parts[impact.struck];
    const [first, second] = [striker, struck].map((part) => this.wreckOf(part));
    const whole = (impulse * (speedBefore + speedAfter - gameplay.harmlessSpeed)) / 2;
    // A part that breaks passes on no more from behind it, but its own weight still arrives.
    const ownEnergy = (whole * striker.mass) / (first?.mass ?? striker.mass);
    const delivered = Math.max(this.energyToBreak(striker), ownEnergy);
    const resisted = struck ? this.energyToBreak(struck) : Infinity;
    const energy = Math.min(whole, delivered, resisted);
    const unspent = whole > 0 ? Math.sqrt(1 - energy / whole) : 0;
    for (const wreck of first === second ? [] : [first, second]) {
      if (!wreck) continue;
      wreck.impulse += impulse;
      wreck.regained += impulse * unspent;
    }
    const isAnchored = !struck || (struck.seals && struck.authored.grounded);
    const outweighs =
      !isAnchored && striker.mass > this.state.gameplay.ploughingRatio * struck.mass;
    const ploughs = outweighs || resisted < ownEnergy;
    return { impact, striker, struck, energy, unspent, ploughs, cause: striker.movedBy };
  }

  private apply({ impact, striker, struck, energy, unspent, ploughs, cause }: Verdict): void {
    const { gameplay, project, log } = this.state;
    const { impactDamageScale } = project.settings;
    const amount = (energy / gameplay.joulesPerDamage) * impactDamageScale;
    const hitAlong = (direction: Vec3, by: SimPart | null): Hit => ({
      kind: 'impact',
      cause,
      direction,
      by,
    });
    const recoil = hitAlong(scale(impact.normal, -1), struck);
    if (ploughs && (energy >= this.energyToBreak(striker) || this.deferred.has(striker))) {
      const waiting = this.deferred.get(striker)?.amount ?? 0;
      const until = log.tick + BREAKING_TICKS;
      this.deferred.set(striker, { amount: waiting + amount, hit: recoil, until });
    } else {
      this.structure.applyDamage(striker, amount, recoil);
    }
    this.falling.tear(striker, energy, cause);
    if (!struck) return;

    this.structure.applyDamage(struck, amount, hitAlong(impact.normal, striker));
    if (struck.body) {
      this.falling.tear(struck, energy, cause);
    } else {
      const impulse = impact.impulse * (1 - unspent) * Math.min(1, impactDamageScale);
      const force = scale(impact.normal, impulse / gameplay.impactDuration);
      this.overloads.strike({ part: struck, point: impact.point, force, by: striker, cause });
    }
  }

  /** Joules. */
  private energyToBreak({ health, multipliers }: SimPart): number {
    const { gameplay, project } = this.state;
    const factor = project.settings.impactDamageScale * multipliers.impact;
    return factor > 0 ? (health * gameplay.joulesPerDamage) / factor : Infinity;
  }

  private wreckOf(first: SimPart | null): Wreck | null {
    if (!first?.body) return null;
    const known = this.wrecks.get(first);
    if (known) return known;
    const reached = new Set([first]);
    for (const part of reached) {
      for (const link of part.links) if (isBinding(link)) reached.add(across(link, part));
    }
    const parts = [...reached];
    const wreck = { parts, mass: totalMass(parts), impulse: 0, regained: 0 };
    for (const part of parts) this.wrecks.set(part, wreck);
    return wreck;
  }
}
