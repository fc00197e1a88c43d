import { expand } from '../../../geometry/bounds';
import { cbrt } from '../../../geometry/exactMath';
import { inverse, rotate } from '../../../geometry/quat';
import { contains, nearestPoint, raycast } from '../../../geometry/solid';
import {
  addScaled,
  distance,
  lerp,
  normalize,
  scale,
  subtract,
  UP,
  type Vec3,
} from '../../../geometry/vec3';
import type { ActionOf } from '../../../project/schema';
import type { Scene } from '../../state/scene';
import type { SimSolid } from '../../state/simSolid';
import { SimPart } from '../../state/parts';

/** One stick's damage at its centre, and the metres over which that falls to nothing. */
const STICK_DAMAGE = 300;
const STICK_RADIUS = 2.5;
const COVERED_SHARE = 0.25;
/** Metres. A line or a charge this close to a surface is not inside it. */
const SKIN = 1e-6;
/** N·s on each m² that faces the blast, for each point of damage. */
const IMPULSE_PER_DAMAGE = 1.2;
/** m/s. */
const TOP_THROW_SPEED = 15;
/** How far from its centre toward the charge a thing is pushed, which sets it tumbling. */
const OFF_CENTRE = 0.2;

type Charge = Pick<ActionOf<'dynamite'>, 'position' | 'sticks'>;

/** What a blast does to one solid. */
export interface Exposure {
  readonly solid: SimSolid;
  /** After cover, and before the material's multiplier. */
  readonly damage: number;
  readonly nearest: Vec3;
  /** The unit vector from the charge to the solid's centre. */
  readonly direction: Vec3;
}

/** Metres. */
export function blastRadius(sticks: number): number {
  return STICK_RADIUS * cbrt(sticks);
}

function passesRightThrough(cover: SimSolid, from: Vec3, to: Vec3): boolean {
  const line = normalize(subtract(to, from));
  const hit = raycast(cover, from, line);
  if (!hit || hit.entry < -SKIN || hit.exit > distance(from, to) + SKIN) return false;
  return contains(cover, addScaled(from, line, (hit.entry + hit.exit) / 2), -SKIN);
}

/** Everything that a charge reaches, by index, all judged before any of it is damaged. */
export function exposuresTo({ position, sticks }: Charge, scene: Scene): Exposure[] {
  const radius = blastRadius(sticks);
  const uncovered = scene
    .solidsIn(expand({ min: position, max: position }, radius))
    .map((solid): Exposure => {
      const nearest = nearestPoint(solid, position);
      const damage = sticks * STICK_DAMAGE * (1 - distance(nearest, position) / radius);
      const direction = normalize(subtract(solid.position, position), UP);
      return { solid, damage, nearest, direction };
    })
    .filter(({ damage }) => damage > 0);
  const covers = uncovered.filter(
    ({ solid, damage }) =>
      solid instanceof SimPart &&
      solid.seals &&
      solid.health > damage * solid.material.damageMultipliers.blast,
  );
  return uncovered.map((exposure) => {
    // Only something nearer the charge, and so harder hit, can be in the way.
    const covered = covers.some(
      ({ solid, damage }) =>
        damage > exposure.damage && passesRightThrough(solid, position, exposure.nearest),
    );
    return covered ? { ...exposure, damage: exposure.damage * COVERED_SHARE } : exposure;
  });
}

/** The impulse, in N·s, that throws an exposed solid if it is loose, and where it acts. */
export function throwOf({ solid, damage, nearest, direction }: Exposure): {
  impulse: Vec3;
  point: Vec3;
} {
  const [x, y, z] = rotate(inverse(solid.rotation), direction).map(Math.abs);
  const [width, height, depth] = solid.size;
  const facingArea = x * height * depth + y * width * depth + z * width * height;
  const strength = Math.min(damage * facingArea * IMPULSE_PER_DAMAGE, solid.mass * TOP_THROW_SPEED);
  return { impulse: scale(direction, strength), point: lerp(solid.position, nearest, OFF_CENTRE) };
}
