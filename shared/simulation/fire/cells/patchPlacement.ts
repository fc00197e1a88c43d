import { expand, type Bounds } from '../../../geometry/bounds';
import { toWorld, type Pose } from '../../../geometry/pose';
import { rotate } from '../../../geometry/quat';
import { boundsOfSolid } from '../../../geometry/solid';
import { distance, length, type Vec3 } from '../../../geometry/vec3';
import { mixBits } from '../../state/random';
import { airCellNear, type Barrier, type Barriers } from '../barriers';
import type { FireSolid } from '../fireWorld';
import type { Spot } from './flameMap';
import type { PatchLayout } from './patchLayout';

/** Cells that a solid may move before its patches look for their air again. */
const SLACK = 0.5;
/** Steps for which its list of the walls round it is kept. */
const WALL_STEPS = 40;

/** Which cell of air each of a solid's patches faces. */
export class PatchPlacement {
  /** A cell's address for each patch; NO_CELL for one that is covered. */
  readonly addresses: Float64Array;
  /** Each patch's place in the world, when it was last placed. */
  points: Vec3[] = [];
  /** The solid and the air round it, when it was last placed. */
  bounds: Bounds;
  private pose: Pose | null = null;
  private walls: readonly Barrier[] = [];
  private wallsReach = 0;
  private wallsUntil = 0;

  constructor(
    private readonly solid: FireSolid,
    private readonly layout: PatchLayout,
    private readonly cellSize: number,
  ) {
    this.addresses = new Float64Array(layout.patches.length);
    this.bounds = boundsOfSolid(solid);
  }

  invalidate(): void {
    this.pose = null;
  }

  update(barriers: Barriers): void {
    const { solid, cellSize } = this;
    if (this.pose && (solid.seals || this.travelSince(this.pose) < SLACK * cellSize)) return;
    const pose: Pose = { position: [...solid.position], rotation: [...solid.rotation] };
    this.pose = pose;
    this.wallsUntil = 0;
    this.bounds = expand(boundsOfSolid(solid), 1.25 * cellSize);
    const nearby = barriers.within(this.bounds);
    this.points = this.layout.patches.map(({ point }) => toWorld(pose, point));
    this.points.forEach((point, patch) => {
      this.addresses[patch] = airCellNear(
        nearby,
        point,
        cellSize,
        barriers.floor,
        mixBits(patch) & 7,
      );
    });
  }

  /** The walls within `reach` metres of the solid. */
  wallsAround(barriers: Barriers, reach: number, step: number): readonly Barrier[] {
    if (step >= this.wallsUntil || reach > this.wallsReach) {
      this.walls = barriers.within(expand(this.bounds, reach));
      this.wallsReach = reach;
      this.wallsUntil = step + WALL_STEPS;
    }
    return this.walls;
  }

  spotOf(patch: number, walls: Spot['walls']): Spot {
    const normal = rotate(this.solid.rotation, this.layout.patches[patch].normal);
    return { point: this.points[patch], normal, walls };
  }

  /** Metres that any point of the solid can have moved. */
  private travelSince({ position, rotation }: Pose): number {
    const now = this.solid.rotation;
    let cosine = 0;
    for (let i = 0; i < 4; i++) cosine += now[i] * rotation[i];
    const swing = length(this.solid.size) * Math.sqrt(Math.max(0, 1 - cosine * cosine));
    return distance(position, this.solid.position) + swing;
  }
}
