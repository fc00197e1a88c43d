import { boundsOfPoints, expand } from '../../../geometry/bounds';
import { clamp, exp } from '../../../geometry/exactMath';
import { distance, lerp, subtract, type Vec3 } from '../../../geometry/vec3';
import { airCellNear, type Barriers } from '../barriers';
import { addressOf } from '../cellAddress';
import type { FireSolid } from '../fireWorld';
import { GAS, type GasGrid } from './gasGrid';

/** Each metre of opaque smoke lets through e to the minus this of the light. */
export const SMOKE_DIMMING = 2.4;
/** Air is harmless up to the first of each pair, and cannot be breathed from the second. */
const HARM = { spent: [0.1, 0.5], smoke: [0.1, 0.8], heat: [60, 300] } as const;
const MOST_SAMPLES = 4096;

/** What someone in the level could see and breathe. Asking never alters a run. */
export class Senses {
  constructor(
    private readonly grid: GasGrid,
    private readonly barriers: Barriers,
    private readonly isClear: (solid: FireSolid) => boolean,
  ) {}

  /** From 1 in clear air to 0 behind thick smoke or a wall. Glass hides nothing. */
  visibility(from: Vec3, to: Vec3): number {
    return this.shareBeforeWall(from, to) < 1 ? 0 : this.throughSmoke(from, to);
  }

  /** The visibility of the first wall on a line, or else of its end. */
  visibilityAhead(from: Vec3, to: Vec3): number {
    // The last half cell may belong to the air on the wall's far side.
    const margin = this.grid.cellSize / 2 / Math.max(distance(from, to), 1e-9);
    const share = Math.max(0, this.shareBeforeWall(from, to) - margin);
    return this.throughSmoke(from, lerp(from, to, share));
  }

  /** From 1 in fresh air to 0 in air too stale, smoky or hot to breathe. */
  breathability(point: Vec3): number {
    const { grid } = this;
    const walls = this.barriers.peek(expand({ min: point, max: point }, grid.cellSize));
    const cell = grid.find(airCellNear(walls, point, grid.cellSize, this.barriers.floor));
    const spared = (field: number, [from, to]: readonly [number, number]): number =>
      clamp((to - grid.gas[cell + field]) / (to - from), 0, 1);
    return (
      spared(GAS.SPENT, HARM.spent) * spared(GAS.SMOKE, HARM.smoke) * spared(GAS.HEAT, HARM.heat)
    );
  }

  private shareBeforeWall(from: Vec3, to: Vec3): number {
    const line = subtract(to, from);
    let share = 1;
    for (const barrier of this.barriers.peek(boundsOfPoints([from, to]))) {
      if (!barrier.blocks(...from, ...line) || (barrier.solid && this.isClear(barrier.solid)))
        continue;
      share = Math.min(share, Math.max(0, barrier.entry));
    }
    return share;
  }

  private throughSmoke(from: Vec3, to: Vec3): number {
    const { grid } = this;
    const metres = distance(from, to);
    const samples = clamp(Math.ceil((2 * metres) / grid.cellSize), 1, MOST_SAMPLES);
    let smoke = 0;
    for (let i = 0; i < samples; i++) {
      const cell = grid.find(addressOf(lerp(from, to, (i + 0.5) / samples), grid.cellSize));
      smoke += Math.min(1, grid.gas[cell + GAS.SMOKE]);
    }
    return smoke === 0 ? 1 : exp((-SMOKE_DIMMING * smoke * metres) / samples);
  }
}
