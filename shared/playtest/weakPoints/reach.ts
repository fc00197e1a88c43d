import { boundsOfPoints, expand, overlap, type Bounds } from '../../geometry/bounds';
import { boundsOf, raycastAll, solidOf, type Solid } from '../../geometry/solid';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { Terrain } from '../../geometry/terrain';
import { add, addScaled, distance, scale, subtract, UP, type Vec3 } from '../../geometry/vec3';
import { playerStarts } from '../../project/playerStart';
import type { Project } from '../../project/project';
import { terrainOf } from '../../project/terrain';
import { givesWay } from '../onFoot/givesWay';
import { PLAYER } from '../onFoot/player';

/** Metres between the places where the player is tried, unless there would be too many. */
const STRIDE = 0.3;
const MOST_SQUARES = 40_000;
/** Metres of room on each side. Less than the player's, since the places miss a doorway's middle. */
const ELBOW_ROOM = 0.2;
/** Metres that the player will jump down. */
const LONGEST_DROP = 3;
const WAYS: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/**
 * What a player can put a hand to in some bounds: by walking in from the ground round them, or from
 * a start inside them, through doors and up stairs. Nothing is climbed or blown open on the way.
 */
export class Reach {
  private readonly solids = new SpatialIndex<Solid>(1);
  private readonly eyes = new SpatialIndex<Vec3>();
  private readonly terrain: Terrain;

  constructor(project: Project, bounds: Bounds) {
    const area = expand(bounds, PLAYER.reach);
    this.terrain = terrainOf(project);
    for (const part of project.parts.values()) {
      const own = boundsOf(part);
      const letsBy = part.kind?.toLowerCase() === 'door' || givesWay(part);
      if (!letsBy && overlap(own, expand(area, 1))) this.solids.set(solidOf(part), own);
    }
    this.walk(area, playerStarts(project).at(0)?.position);
  }

  /** The places within an arm's length of some bounds that the player's eyes can be. */
  eyesNear(bounds: Bounds): Vec3[] {
    return this.eyes.query(expand(bounds, PLAYER.reach));
  }

  canTouch(eye: Vec3, point: Vec3): boolean {
    return distance(eye, point) <= PLAYER.reach && this.isClear(eye, subtract(point, eye));
  }

  private walk({ min, max }: Bounds, start?: Vec3): void {
    const [width, depth] = [max[0] - min[0], max[2] - min[2]];
    const stride = Math.max(STRIDE, Math.sqrt((width * depth) / MOST_SQUARES));
    const [columns, rows] = [Math.ceil(width / stride), Math.ceil(depth / stride)];
    const seen = new Set<string>();
    const feet: Vec3[] = [];
    const visit = (x: number, y: number | null, z: number): void => {
      const [column, row] = [Math.round((x - min[0]) / stride), Math.round((z - min[2]) / stride)];
      if (y === null || column < 0 || row < 0 || column > columns || row > rows) return;
      const key = `${column} ${row} ${Math.round(y / PLAYER.step)}`;
      if (!seen.has(key) && this.hasRoom([x, y, z])) feet.push([x, y, z]);
      seen.add(key);
    };
    for (let column = 0; column <= columns; column++) {
      const isEdge = column === 0 || column === columns;
      for (let row = 0; row <= rows; row += isEdge ? 1 : rows) {
        const [x, z] = [min[0] + column * stride, min[2] + row * stride];
        visit(x, this.terrain.heightAt(x, z), z);
      }
    }
    if (start) visit(start[0], this.floorBelow(start), start[2]);
    for (const foot of feet) {
      const eye = addScaled(foot, UP, PLAYER.eyeHeight);
      this.eyes.set(eye, { min: eye, max: eye });
      for (const way of WAYS) {
        const step = scale(way, stride);
        const next = add(foot, step);
        if (this.isClear(addScaled(foot, UP, PLAYER.height / 2), step))
          visit(next[0], this.floorBelow(next), next[2]);
      }
    }
  }

  /** The height of what a foot that swings to a point comes down on. Null if there is nothing. */
  private floorBelow(foot: Vec3): number | null {
    // A stride on a steep stair can take in two treads.
    const rise = 1.5 * PLAYER.step;
    const fall: Vec3 = [0, -rise - LONGEST_DROP, 0];
    const share = this.firstHit(addScaled(foot, UP, rise), fall);
    return share > 0 && share <= 1 ? foot[1] + rise + share * fall[1] : null;
  }

  private hasRoom(foot: Vec3): boolean {
    const chest = addScaled(foot, UP, PLAYER.height / 2);
    return (
      this.isClear(addScaled(foot, UP, PLAYER.step), scale(UP, PLAYER.height - PLAYER.step)) &&
      WAYS.every((way) => this.isClear(chest, scale(way, ELBOW_ROOM)))
    );
  }

  private isClear(from: Vec3, line: Vec3): boolean {
    return this.firstHit(from, line) > 1;
  }

  /** In lengths of the line. It is 0 or less if the line starts inside something. */
  private firstHit(from: Vec3, line: Vec3): number {
    let first = this.terrain.raycast(from, line)?.reach ?? Infinity;
    for (const solid of this.solids.query(boundsOfPoints([from, add(from, line)]))) {
      for (const { entry } of raycastAll(solid, from, line)) first = Math.min(first, entry);
    }
    return first;
  }
}
