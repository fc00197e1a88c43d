import { ZERO, type Vec3 } from '../../../geometry/vec3';
import { TICKS_PER_SECOND } from '../../state/clock';
import type { Cause } from '../../state/events';
import { DRYING } from '../burnable';
import { MOST_HEAT } from '../heat';
import type { Fuel } from './fuel';

/** Ticks from one turn of a fuel to its next. */
export const TURN_TICKS = 10;
export const TURN_SECONDS = TURN_TICKS / TICKS_PER_SECOND;
export const DRYING_TICKS = DRYING.seconds * TICKS_PER_SECOND;

/** The heat that one flame sends to one patch. It holds while the flame's `cast` is the same. */
interface Beam {
  readonly from: Patch;
  readonly cast: number;
  /** Only the strongest flame's counts. */
  readonly glow: number;
  /** That of every flame adds up. */
  readonly gas: number;
}

/** A piece of surface that warms, catches and burns as one. */
export class Patch {
  /** In the world. */
  point = ZERO;
  /** Zero for one that is open to all sides. */
  normal: Vec3 = ZERO;
  heat = 0;
  /** What has been heating it, and once it is alight, the event in which its fuel caught. */
  cause: Cause = null;
  /** What has been heating it, if that is a flame. */
  heatedBy: Patch | null = null;
  alight = false;
  /** False while it has no fuel, or lies under the ground. */
  canCatch = true;
  /** The tick from which it is dry. */
  dryTick = 0;
  private cast = 0;
  private targets: Patch[] = [];
  private beams: Beam[] = [];
  private hasDeadBeams = false;
  private strongest: Beam | null = null;
  private gas = 0;

  constructor(
    readonly fuel: Fuel,
    /** m². */
    public area: number,
    /** The share of the gap to its exposure that it closes in a turn. */
    readonly warming: number,
  ) {}

  /** Whether it needs its next turn. */
  get isBusy(): boolean {
    return this.alight || this.heat > 0 || this.beams.length > 0;
  }

  shineOn(target: Patch, glow: number, gas: number): void {
    this.targets.push(target);
    target.receive({ from: this, cast: this.cast, glow, gas });
  }

  /** Ends every beam that it sends. */
  dim(): void {
    this.cast++;
    for (const target of this.targets) target.hasDeadBeams = true;
    this.targets = [];
  }

  /** Forgets every beam that it gets. */
  shade(): void {
    this.beams = [];
    this.strongest = null;
    this.gas = 0;
  }

  /** One turn of a patch that is not alight. True if it is then hot enough to catch. */
  warm(tick: number): boolean {
    if (this.hasDeadBeams) this.dropDeadBeams();
    const { strongest } = this;
    const { ignitionHeat } = this.fuel;
    const exposure = strongest ? Math.min(MOST_HEAT, strongest.glow + this.gas) : 0;
    if (this.driesBy(exposure, tick)) return false;
    if (this.heat >= ignitionHeat && this.heat > 0) return true;
    if (strongest && exposure > this.heat) {
      this.heatedBy = strongest.from;
      this.cause = strongest.from.cause;
    }
    this.heat += (exposure - this.heat) * this.warming;
    if (!strongest && this.heat < 1) this.heat = 0;
    return this.heat >= ignitionHeat && this.heat > 0;
  }

  /** Keeps it at least this hot for a turn. */
  hold(heat: number, cause: Cause, tick: number): void {
    if (this.alight || !this.canCatch || this.driesBy(heat, tick) || heat <= this.heat) return;
    this.heat = heat;
    this.heatedBy = null;
    this.cause = cause;
    this.fuel.wake();
  }

  /** `share` 1 soaks it. */
  wet(share: number, tick: number): void {
    const from = Math.max(tick, this.dryTick);
    this.dryTick = Math.min(tick + DRYING_TICKS, from + share * DRYING_TICKS);
    this.heat = 0;
    if (this.alight) this.putOut();
  }

  putOut(): void {
    this.alight = false;
    this.heat = 0;
    this.dim();
    this.shade();
  }

  /** Puts it out for good. */
  spend(): void {
    this.canCatch = false;
    this.putOut();
  }

  private receive(beam: Beam): void {
    if (this.beams.length === 0) this.fuel.wake();
    this.beams.push(beam);
    this.gas += beam.gas;
    if (!this.strongest || beam.glow > this.strongest.glow) this.strongest = beam;
  }

  private dropDeadBeams(): void {
    const { beams } = this;
    this.hasDeadBeams = false;
    this.shade();
    for (const beam of beams) if (beam.cast === beam.from.cast) this.receive(beam);
  }

  /** False if it is dry already. */
  private driesBy(heat: number, tick: number): boolean {
    if (this.dryTick <= tick) return false;
    this.dryTick -= (DRYING_TICKS * TURN_SECONDS * heat) / DRYING.heat;
    return true;
  }
}
