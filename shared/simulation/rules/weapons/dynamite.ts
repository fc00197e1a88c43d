import { expand } from '../../../geometry/bounds';
import { cbrt } from '../../../geometry/exactMath';
import { inverse, rotate } from '../../../geometry/quat';
import { contains, nearestPoint, raycast } from '../../../geometry/solid';
import type { Terrain } from '../../../geometry/terrain';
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
import { DEFAULT_GAMEPLAY, type Gameplay } from '../../../project/schema';
import type { Charge } from '../../state/changes';
import type { SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import type { Scene } from '../../state/scene';
import type { SimSolid } from '../../state/simSolid';
import { LINE_WIDTH, linesAround } from './sightLines';

/** Metres. A charge this close to a surface is not inside it. */
const SKIN = 1e-6;
/** How far from its centre toward the charge a thing is pushed, which sets it tumbling. */
const OFF_CENTRE = 0.2;
/** Metres. A bump in the scenery that is lower than this gives no cover. */
const ROUGHNESS = 0.1;

/** What a blast does to one solid. */
export interface Exposure<Solid extends SimSolid> {
  readonly solid: Solid;
  /** After cover, and before the material's multiplier. */
  readonly damage: number;
  readonly nearest: Vec3;
  /** The unit vector from the charge to the solid's centre. */
  readonly direction: Vec3;
}

/** Metres. */
export function blastRadius(sticks: number, { stickRadius }: Gameplay = DEFAULT_GAMEPLAY): number {
  return stickRadius * cbrt(sticks);
}

function isCovered(from: Vec3, to: Vec3, covers: readonly SimPart[], floor: number): boolean {
  const [line, reach] = [normalize(subtract(to, from)), distance(from, to)];
  const passesRightThrough = (start: Vec3): boolean =>
    covers.some((cover) => {
      const hit = raycast(cover, start, line);
      return hit !== null && hit.exit > 2 * LINE_WIDTH && hit.exit <= reach + 2 * LINE_WIDTH;
    });
  const inTheOpen = linesAround(from, line).filter(
    (start) => Math.max(start[1], addScaled(start, line, reach)[1]) >= floor || from[1] < floor,
  );
  return reach > 0 && inTheOpen.length > 0 && inTheOpen.every(passesRightThrough);
}

/** A buried point, such as the foot of a post on a slope, is judged where it comes to the surface. */
function isBehindScenery(charge: Vec3, solid: SimSolid, nearest: Vec3, terrain: Terrain): boolean {
  if (terrain.sceneryBounds.length === 0) return false;
  const isHidden = (point: Vec3): boolean => {
    const [from, to] = [charge, point].map((end) => addScaled(end, UP, ROUGHNESS));
    return terrain.raycastScenery(from, subtract(to, from), 1) !== null;
  };
  return isHidden(nearest) && isHidden(nearestPoint(solid, terrain.unburied(nearest)));
}

function uncoveredExposures<Solid extends SimSolid>(
  { position, sticks }: Charge,
  solids: readonly Solid[],
  gameplay: Gameplay,
): Exposure<Solid>[] {
  const radius = blastRadius(sticks, gameplay);
  return solids
    .map((solid) => {
      const nearest = nearestPoint(solid, position);
      const damage = sticks * gameplay.stickDamage * (1 - distance(nearest, position) / radius);
      const direction = normalize(subtract(solid.position, position), UP);
      return { solid, damage, nearest, direction };
    })
    .filter(({ damage }) => damage > 0);
}

/** Those of the solids that a charge reaches, in the order given. */
export function exposuresTo<Solid extends SimSolid>(
  charge: Charge,
  solids: readonly Solid[],
  { scene, gameplay, terrain }: RunState,
): Exposure<Solid>[] {
  const { position } = charge;
  const covers = uncoveredExposures(charge, partsWithin(charge, scene, gameplay), gameplay).filter(
    ({ solid, damage }) =>
      solid.standing &&
      !solid.open &&
      solid.health > damage * solid.multipliers.blast &&
      !contains(solid, position, -SKIN),
  );
  return uncoveredExposures(charge, solids, gameplay).map((exposure) => {
    // Only something nearer the charge, and so harder hit, can be in the way.
    const nearer = covers.filter(({ damage }) => damage > exposure.damage);
    const covered =
      isCovered(
        position,
        exposure.nearest,
        nearer.map(({ solid }) => solid),
        terrain.floor,
      ) || isBehindScenery(position, exposure.solid, exposure.nearest, terrain);
    return covered ? { ...exposure, damage: exposure.damage * gameplay.coveredShare } : exposure;
  });
}

/** By index. It may include some that are just out of reach. */
export function partsWithin(charge: Charge, scene: Scene, gameplay: Gameplay): SimPart[] {
  const { position, sticks } = charge;
  return scene.partsIn(expand({ min: position, max: position }, blastRadius(sticks, gameplay)));
}

/** The impulse, in N·s, that throws an exposed solid if it is loose, and where it acts. */
export function throwOf(
  { solid, damage, nearest, direction }: Exposure<SimSolid>,
  { blastImpulse, blastThrowSpeed }: Gameplay,
): { impulse: Vec3; point: Vec3 } {
  const [x, y, z] = rotate(inverse(solid.rotation), direction).map(Math.abs);
  const [width, height, depth] = solid.size;
  const facingArea = x * height * depth + y * width * depth + z * width * height;
  const strength = Math.min(damage * facingArea * blastImpulse, solid.mass * blastThrowSpeed);
  return { impulse: scale(direction, strength), point: lerp(solid.position, nearest, OFF_CENTRE) };
}
