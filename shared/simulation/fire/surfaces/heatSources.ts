import { distanceTo } from '../../../geometry/solid';
import { distance, type Vec3 } from '../../../geometry/vec3';
import type { ActionOf } from '../../../project/schema';
import { tickAt } from '../../state/clock';
import type { Cause } from '../../state/events';
import { warmingSeconds } from '../burnable';
import { AMBIENT } from '../heat';
import { faces } from './flames';
import type { Fuel } from './fuel';
import { PITCH } from './layout';
import { TURN_TICKS } from './patch';
import type { Puddles } from './puddles';
import { boundsNear, wallBetween, type Surroundings } from './surroundings';

/** A fireball's radius as a share of its blast's, its heat, and the seconds for which it warms. */
const FIREBALL = { reach: 0.5, heat: 750, seconds: 0.5 } as const;

interface Torch {
  readonly action: ActionOf<'ignite'>;
  readonly cause: Cause;
  readonly start: number;
}

/** Torches and blasts: the heat that comes from outside the fire. */
export class HeatSources {
  torches: Torch[] = [];

  constructor(
    private readonly surroundings: Surroundings,
    private readonly puddles: Puddles,
  ) {}

  ignite(action: ActionOf<'ignite'>, cause: Cause): void {
    this.torches.push({ action, cause, start: this.surroundings.state.log.tick });
  }

  blast(position: Vec3, blastRadius: number, cause: Cause): void {
    const { surroundings } = this;
    const radius = blastRadius * FIREBALL.reach;
    const { centre, parts, walls } = surroundings.outlookFrom(position, radius);
    function flashOn({ patches, part, bulk }: Fuel, heat: number): void {
      for (const patch of patches) {
        if (distance(patch.point, centre) > radius + bulk || !faces(patch, centre)) continue;
        if (wallBetween(walls, centre, patch.point, part)) continue;
        if (!surroundings.isBehindScenery(centre, patch.point))
          patch.hold(heat, cause, surroundings.state.log.tick);
      }
    }
    for (const part of parts) {
      const { burnable, size } = part;
      if (!burnable) continue;
      const heat = FIREBALL.heat * Math.min(1, FIREBALL.seconds / warmingSeconds(burnable, size));
      // Timber is left as it was, so that a blast among it costs nothing.
      const fuel = heat >= burnable.ignitionTemp - AMBIENT && surroundings.fuelOf(part);
      if (fuel) flashOn(fuel, heat);
    }
    for (const puddle of this.puddles.oilIn(boundsNear(centre, radius)))
      flashOn(puddle, FIREBALL.heat);
  }

  step(tick: number): void {
    for (const { action, cause, start } of this.torches) {
      if ((tick - start) % TURN_TICKS !== 0) continue;
      this.hold(action.position, action.radius, action.temperature - AMBIENT, cause);
    }
    this.torches = this.torches.filter(
      ({ action, start }) => tick + 1 - start < tickAt(action.duration),
    );
  }

  /** Heats every patch in a sphere. A part that the sphere only grazes has its nearest heated. */
  hold(centre: Vec3, radius: number, heat: number, cause: Cause): void {
    const { scene, log } = this.surroundings.state;
    for (const part of scene.partsIn(boundsNear(centre, radius))) {
      const fuel = distanceTo(part, centre) <= radius && this.surroundings.fuelOf(part);
      if (!fuel) continue;
      const reach = Math.max(radius, distance(fuel.nearest(centre).point, centre) + 1e-9);
      for (const patch of fuel.patches) {
        if (distance(patch.point, centre) <= reach) patch.hold(heat, cause, log.tick);
      }
    }
    // A puddle's edge may be in the sphere when its middle is not.
    const reach = radius + PITCH / 2;
    for (const { patch } of this.puddles.oilIn(boundsNear(centre, reach))) {
      if (distance(patch.point, centre) <= reach) patch.hold(heat, cause, log.tick);
    }
  }
}
