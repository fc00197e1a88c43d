import { cbrt, clamp } from '../../geometry/exactMath';
import { distance, type Vec3 } from '../../geometry/vec3';
import type { Readings } from '../physics/port';
import { tickAt } from '../state/clock';
import type { RunState } from '../state/runState';

export const DUST_SECONDS = 2.5;
/** Offsets in one puff's run of `Frame.dust`. `tick` is when it rose; `reach` is in metres. */
export const DUST_FIELD = { position: 0, tick: 3, reach: 4 } as const;
export const DUST_STRIDE = 5;

/** Joules. A lighter landing raises nothing. */
const LEAST_ENERGY = 40;
/** The joules of a landing whose dust spreads one metre. */
const ENERGY_PER_CUBIC_METRE = 400;
const LEAST_REACH = 0.45;
const MOST_REACH = 2;
/** Landings within a puff this young are part of it. */
const MERGE_TICKS = tickAt(0.6);
const MOST_PUFFS = 60;

interface Puff {
  readonly position: Vec3;
  readonly tick: number;
  readonly reach: number;
}

/** The dust that hard landings raise. It is only drawn: nothing in the run reads it. */
export class Dust {
  private puffs: Puff[] = [];

  constructor(private readonly state: RunState) {}

  /** Call before the parts are moved. It goes by lost speed, which a baked collapse has too. */
  apply({ moves }: Readings): void {
    const { parts, gameplay } = this.state;
    for (const { part: index, position, motion } of moves) {
      const part = parts[index];
      const arrested = Math.min(0, motion.velocity[1]) - part.motion.velocity[1];
      if (arrested <= gameplay.harmlessSpeed) continue;
      const underside: Vec3 = [position[0], part.bounds.min[1], position[2]];
      this.raise(underside, (part.mass * arrested * arrested) / 2);
    }
  }

  /** `energy` is the joules that the landing absorbed. */
  private raise(position: Vec3, energy: number): void {
    const { tick } = this.state.log;
    if (energy < LEAST_ENERGY) return;
    const reach = clamp(cbrt(energy / ENERGY_PER_CUBIC_METRE), LEAST_REACH, MOST_REACH);
    this.puffs = this.aliveAt(tick);
    const covers = (puff: Puff): boolean =>
      tick - puff.tick < MERGE_TICKS &&
      2 * puff.reach > reach &&
      distance(puff.position, position) < 2 * puff.reach;
    if (this.puffs.length < MOST_PUFFS && !this.puffs.some(covers)) {
      this.puffs.push({ position, tick, reach });
    }
  }

  packAt(tick: number): Float32Array {
    return new Float32Array(
      this.aliveAt(tick).flatMap((puff) => [...puff.position, puff.tick, puff.reach]),
    );
  }

  private aliveAt(tick: number): Puff[] {
    return this.puffs.filter((puff) => tick - puff.tick < tickAt(DUST_SECONDS));
  }
}
