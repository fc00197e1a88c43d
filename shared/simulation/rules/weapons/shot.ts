import { raycast } from '../../../geometry/solid';
import type { Terrain } from '../../../geometry/terrain';
import { addScaled, cross, length, subtract, type Vec3 } from '../../../geometry/vec3';
import type { ActionOf } from '../../../project/schema';
import type { SimPart } from '../../state/parts';
import { unitDirection } from '../../state/unitDirection';
import { LINE_WIDTH, linesAround } from './sightLines';

/** Metres. A line that stops within this of the four round it has not gone into a seam. */
const SEAM_DEPTH = 0.01;

export interface ShotEnd {
  /** Null for the terrain. */
  readonly part: SimPart | null;
  readonly point: Vec3;
  /** The shot's unit direction. */
  readonly direction: Vec3;
}

export type Aim = Pick<ActionOf<'shot'>, 'origin' | 'direction'>;

/** Where one line stops. `reach` is in metres, and infinite if nothing stops it. */
interface Stop {
  readonly part: SimPart | null;
  readonly reach: number;
}

function stopOf(origin: Vec3, direction: Vec3, parts: readonly SimPart[], terrain: Terrain): Stop {
  let first: Stop = { part: null, reach: terrain.raycast(origin, direction)?.reach ?? Infinity };
  for (const part of parts) {
    const hit = raycast(part, origin, direction);
    if (hit && hit.exit > 0 && Math.max(0, hit.entry) < first.reach) {
      first = { part, reach: Math.max(0, hit.entry) };
    }
  }
  return first;
}

/** Where a shot stops; null if it flies off into the sky. */
export function traceShot(shot: Aim, parts: readonly SimPart[], terrain: Terrain): ShotEnd | null {
  const { origin } = shot;
  const direction = unitDirection(shot.direction);
  const near = parts.filter(
    ({ state, open, position, radius }) =>
      state !== 'destroyed' &&
      !open &&
      length(cross(subtract(position, origin), direction)) <= radius + LINE_WIDTH,
  );
  const middle = stopOf(origin, direction, near, terrain);
  const around = linesAround(origin, direction)
    .filter((start) => start[1] >= terrain.floor || origin[1] < terrain.floor)
    .map((start) => stopOf(start, direction, near, terrain))
    .reduce((last, stop) => (stop.reach > last.reach ? stop : last));
  const { part, reach } = around.reach < middle.reach - SEAM_DEPTH ? around : middle;
  return reach === Infinity
    ? null
    : { part, point: addScaled(origin, direction, reach), direction };
}
