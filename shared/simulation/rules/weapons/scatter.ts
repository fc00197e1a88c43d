import { centreOf, type Bounds } from '../../../geometry/bounds';
import { cosDegrees, sinDegrees } from '../../../geometry/exactMath';
import type { Terrain } from '../../../geometry/terrain';
import {
  addScaled,
  AXES,
  cross,
  distance,
  normalize,
  scale,
  subtract,
  UP,
  type Vec3,
} from '../../../geometry/vec3';
import type { ActionOf } from '../../../project/schema';
import type { Random } from '../../state/random';
import { unitDirection } from '../../state/unitDirection';
import type { Aim } from './shot';

/** Metres: how high a stray shooter holds the gun, and how far outside the building he stands. */
const MUZZLE_HEIGHT = 1.5;
const STAND_OFF = 5;

/** The lines of a shotgun's pellets, spread evenly over its cone. */
export function pelletAims(shot: ActionOf<'shotgun'>, random: Random): Aim[] {
  const forward = unitDirection(shot.direction);
  const right = normalize(cross(forward, UP), AXES[0]);
  const up = cross(right, forward);
  return Array.from({ length: shot.pellets }, () => {
    const off = shot.spread * Math.sqrt(random.next());
    const around = random.between(0, 360);
    const sideways = addScaled(scale(right, cosDegrees(around)), up, sinDegrees(around));
    const direction = addScaled(scale(forward, cosDegrees(off)), sideways, sinDegrees(off));
    return { origin: shot.origin, direction };
  });
}

/** A shot from anywhere around a building at one of the targets. */
export function strayAim(
  building: Bounds,
  targets: readonly Vec3[],
  random: Random,
  terrain: Terrain,
): Aim {
  const [x, , z] = centreOf(building);
  const range = distance(building.min, building.max) / 2 + STAND_OFF;
  const bearing = random.between(0, 360);
  const [east, south] = [x + range * cosDegrees(bearing), z + range * sinDegrees(bearing)];
  const standing = Math.max(terrain.heightAt(east, south) ?? -Infinity, building.min[1]);
  const origin: Vec3 = [east, standing + MUZZLE_HEIGHT, south];
  return { origin, direction: subtract(random.pick(targets), origin) };
}
