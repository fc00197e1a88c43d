import { expand, overlap, type Bounds } from '../../geometry/bounds';
import { cosDegrees, sinDegrees } from '../../geometry/exactMath';
import { IDENTITY } from '../../geometry/quat';
import { nearestPoint, raycast, type Solid } from '../../geometry/solid';
import type { Terrain } from '../../geometry/terrain';
import { normalOf, type Triangle } from '../../geometry/triangleMesh';
import {
  DOWN,
  add,
  addScaled,
  dot,
  length,
  scale,
  subtract,
  UP,
  ZERO,
  type Vec3,
} from '../../geometry/vec3';
import { LIMITS } from '../../project/schema/limits';
import { GRAVITY, secondsAt } from '../../simulation';
import { PLAYER } from './player';

/** What is in the player's way. */
export interface Obstacles {
  readonly terrain: Terrain;
  /** Convex, each with its bounds. */
  readonly solids: readonly { readonly solid: Solid; readonly bounds: Bounds }[];
}

export interface Body {
  /** Of the feet. */
  readonly position: Vec3;
  /** m/s, downward. */
  readonly fallSpeed: number;
}

const TICK = secondsAt(1);
/** The body is a stack of spheres, which clears a step. These are the heights of their centres. */
const SPHERES = [0, 1, 2, 3].map((i) => {
  const [lowest, highest] = [PLAYER.step + PLAYER.radius, PLAYER.height - PLAYER.radius];
  return lowest + ((highest - lowest) * i) / 3;
});
/** Where the feet feel for the ground, so that they bridge the gap between two planks. */
const SOLES = [ZERO, ...around(0.2, 8)];
/** The upward share of the normal of the steepest slope that can be walked up, about 53°. */
const STEEPEST = 0.6;
/** Metres by which the body may sink into what it leans on. */
const GIVE = 0.02;
/** m/s. */
const FASTEST_FALL = 50;
/** Metres: how far a clear place is looked for, and in what steps. */
const SEARCH = { within: 12, step: 0.25 };
/** Metres from the feet within which `Obstacles` must be complete, for `clearPlaceNear` and a tick. */
export const FELT_WITHIN = { searching: SEARCH.within + 3, stepping: 3 };

function around(radius: number, count: number): Vec3[] {
  return Array.from({ length: count }, (_, i) => {
    const degrees = (360 * i) / count;
    return [radius * cosDegrees(degrees), 0, radius * sinDegrees(degrees)];
  });
}

/** A triangle as a solid with two faces and no inside, for `nearestPoint`. */
function sheetOf(corners: Triangle): Solid[] {
  const normal = normalOf(corners);
  if (!(length(normal) > 0.5)) return [];
  const offset = dot(normal, corners[0]);
  const back = { normal: scale(normal, -1), offset: -offset, corners: corners.toReversed() };
  const hull = { vertices: corners, faces: [{ normal, offset, corners }, back] };
  return [{ hull, position: ZERO, rotation: IDENTITY }];
}

/** The obstacles that a body could touch in one tick. */
class Nearby {
  private readonly solids: Solid[];
  private readonly walls: Solid[];
  private readonly terrain: Terrain;

  constructor({ solids, terrain }: Obstacles, feet: Vec3, drop = 0) {
    const column = { min: addScaled(feet, DOWN, drop), max: addScaled(feet, UP, PLAYER.height) };
    const reach = expand(column, 2 * PLAYER.radius);
    this.terrain = terrain;
    this.solids = solids.filter(({ bounds }) => overlap(bounds, reach)).map(({ solid }) => solid);
    this.walls = [...this.solids, ...[...terrain.trianglesIn(reach).values()].flatMap(sheetOf)];
  }

  /** The height of the highest footing that is no more than a step up. */
  groundUnder(feet: Vec3): number {
    let ground = -Infinity;
    for (const sole of SOLES) {
      const knee = addScaled(add(feet, sole), UP, PLAYER.step + GIVE / 2);
      const meet = (below: number, normal: Vec3): void => {
        const height = knee[1] - below;
        ground = Math.max(ground, normal[1] < STEEPEST ? Math.min(height, feet[1]) : height);
      };
      const land = this.terrain.raycast(knee, DOWN);
      if (land) meet(land.reach, land.normal);
      for (const solid of this.solids) {
        const hit = raycast(solid, knee, DOWN);
        if (hit && hit.entry >= 0) meet(hit.entry, hit.normal);
      }
    }
    return ground;
  }

  /** Metres by which the body is inside things, all added up. */
  depthAt(feet: Vec3): number {
    let depth = 0;
    for (const wall of this.walls) {
      for (const height of SPHERES) {
        const centre = addScaled(feet, UP, height);
        depth += Math.max(0, PLAYER.radius - length(subtract(centre, nearestPoint(wall, centre))));
      }
    }
    return depth;
  }

  /** Moved sideways out of whatever it overlaps. */
  pushedOut(feet: Vec3): Vec3 {
    for (const wall of this.walls) {
      for (const height of SPHERES) {
        const centre = addScaled(feet, UP, height);
        const [x, y, z] = subtract(centre, nearestPoint(wall, centre));
        const aside = length([x, 0, z]);
        const clear = Math.sqrt(Math.max(0, PLAYER.radius * PLAYER.radius - y * y));
        if (aside > 1e-6 && aside < clear) feet = addScaled(feet, [x, 0, z], clear / aside - 1);
      }
    }
    return feet;
  }
}

/** The body a tick later. `velocity` is level. What has moved into the body pushes it aside, or pins it. */
export function stepBody(
  { position, fallSpeed }: Body,
  velocity: Vec3,
  obstacles: Obstacles,
): Body {
  const faster = Math.min(FASTEST_FALL, fallSpeed + GRAVITY * TICK);
  // Feet on the ground follow it down a stair.
  const drop = fallSpeed === 0 ? PLAYER.step + GIVE : faster * TICK;
  const nearby = new Nearby(obstacles, position, drop);
  function settled([x, y, z]: Vec3): Body {
    const ground = nearby.groundUnder([x, y, z]);
    if (ground >= y - drop) return { position: [x, ground, z], fallSpeed: 0 };
    return { position: [x, y - faster * TICK, z], fallSpeed: faster };
  }

  const pushed = nearby.pushedOut(nearby.pushedOut(addScaled(position, velocity, TICK)));
  const move = subtract(pushed, position);
  const share = Math.min(1, (PLAYER.runSpeed * TICK) / length(move));
  const allowed = Math.max(GIVE, nearby.depthAt(position));
  const fits = (body: Body): boolean =>
    body.position.every((value) => Math.abs(value) < LIMITS.coordinate) &&
    nearby.depthAt(body.position) <= allowed + 1e-9;
  const moved = settled(addScaled(position, move, share));
  if (fits(moved)) return moved;
  // Sinking past an edge may graze it, so the body first steps clear at the height it has.
  const level: Body = { position: addScaled(position, move, share), fallSpeed };
  if (moved.position[1] < position[1] && fits(level)) return level;
  const stayed = settled(position);
  return fits(stayed) ? stayed : { position, fallSpeed: 0 };
}

/** The nearest place with room to stand and ground below; null if there is none. */
export function clearPlaceNear(wanted: Vec3, obstacles: Obstacles): Vec3 | null {
  for (let radius = 0; radius <= SEARCH.within; radius += SEARCH.step) {
    for (const offset of around(radius, radius === 0 ? 1 : 16)) {
      const [x, y, z] = obstacles.terrain.unburied(add(wanted, offset));
      const from: Vec3 = [x, Math.max(y, obstacles.terrain.floor), z];
      const ground = new Nearby(obstacles, from, FELT_WITHIN.searching).groundUnder(from);
      if (ground === -Infinity) continue;
      const feet: Vec3 = [x, ground, z];
      if (new Nearby(obstacles, feet).depthAt(feet) <= GIVE) return feet;
    }
  }
  return null;
}
