import { expand } from '../../../geometry/bounds';
import { addScaled, length, lerp, mapVec3, scale, UP, type Vec3 } from '../../../geometry/vec3';
import type { Random } from '../../state/random';
import type { Barrier, Barriers } from '../barriers';
import { addressOf } from '../cellAddress';
import type { FireSolid } from '../fireWorld';
import { OUTSIDE, STEP_SECONDS, type GasGrid } from './gasGrid';
import { ROOFED } from './kernels/layout';
import type { Liquids } from './liquids';
import type { FuelBodies } from './fuelBodies';
import { SPARK } from '../burnable';

const MOST_SPARKS = 400;
/** From each m² of usual flame, each second, while there are few. */
const SPARK_RATE = 2;
/** m/s: how hard a spark is thrown off, and its top speed. */
const THROW = 1.5;
const TOP_SPEED = 20;
/** The share of the gap between its own speed and the air's that a spark closes in a step. */
const DRAG = 0.12;
/** The share of sparks that stay where they land. */
const LODGING = 0.12;
/** Metres round a lodged spark that it heats. */
const REACH = 0.15;
/** Metres along each edge of the blocks for which barriers are looked up. */
const BLOCK = 2;

export interface Spark {
  position: Vec3;
  velocity: Vec3;
  /** From 1 when new to 0. */
  life: number;
  readonly lifePerStep: number;
}

/** Embers that flames throw off and the air carries. Fanned by a wind, they start new fires. */
export class Sparks<Item extends FireSolid> {
  flying: Spark[] = [];
  private readonly barriersByBlock = new Map<number, Barrier[]>();

  constructor(
    private readonly grid: GasGrid,
    private readonly barriers: Barriers,
    private readonly fuels: FuelBodies<Item>,
    private readonly liquids: Liquids<Item>,
    private readonly random: Random,
  ) {}

  barrierChanged(): void {
    this.barriersByBlock.clear();
  }

  step(): void {
    this.flying = this.flying.filter((spark) => this.fly(spark));
    const { random } = this;
    // Thinning them evenly as they near the cap shares it among all the fires.
    const rate = SPARK_RATE * STEP_SECONDS * (1 - this.flying.length / MOST_SPARKS);
    for (const body of this.fuels.awake.keys()) {
      if (body.flameArea === 0 || this.flying.length === MOST_SPARKS) continue;
      if (random.next() >= rate * body.flameArea * body.combustion.vigour) continue;
      this.flying.push({
        position: body.flameAt(random.next()),
        velocity: mapVec3(UP, (up) => THROW * (up + random.between(-1, 1))),
        life: 1,
        lifePerStep: STEP_SECONDS / random.between(...SPARK.life),
      });
    }
    if (this.flying.length === 0) this.barriersByBlock.clear();
  }

  /** False once it has landed or gone out. */
  private fly(spark: Spark): boolean {
    const { grid } = this;
    const { position } = spark;
    const cell = grid.find(addressOf(position, grid.cellSize));
    const air: Vec3 =
      cell === OUTSIDE
        ? grid.wind.at(position)
        : [grid.velocity(cell, 0), grid.velocity(cell, 1), grid.velocity(cell, 2)];
    const velocity = lerp(spark.velocity, addScaled(air, UP, -SPARK.sinking), DRAG);
    spark.velocity = scale(velocity, Math.min(1, TOP_SPEED / length(velocity)));
    spark.life -= spark.lifePerStep;

    const move = scale(spark.velocity, STEP_SECONDS);
    const share = this.shareBeforeLanding(position, move);
    spark.position = addScaled(position, move, share);
    if (share < 1 && this.random.next() < LODGING) this.lodge(spark, cell);
    return share === 1 && spark.life > 0;
  }

  private lodge({ position, life }: Spark, cell: number): void {
    const wind = length(this.grid.wind.at(position, (this.grid.flags[cell] & ROOFED) !== 0));
    if (wind === 0) return;
    const heat = (SPARK.stillHeat + SPARK.fannedHeat * wind) * (1 - SPARK.cooling * (1 - life));
    for (const { body, patches } of this.fuels.patchesIn(position, 0.02)) {
      for (const patch of patches) body.holdHeat(patch, heat);
    }
    this.liquids.holdHeat(position, REACH, heat);
  }

  private shareBeforeLanding(from: Vec3, [dx, dy, dz]: Vec3): number {
    const [x, y, z] = from;
    let share = y + dy < this.barriers.floor ? Math.max(0, -y / dy) : 1;
    for (const barrier of this.barriersNear(from)) {
      if (barrier.blocks(x, y, z, dx, dy, dz)) share = Math.min(share, Math.max(0, barrier.entry));
    }
    return share;
  }

  private barriersNear(point: Vec3): Barrier[] {
    const block = addressOf(point, BLOCK);
    let found = this.barriersByBlock.get(block);
    if (!found) {
      const min = mapVec3(point, (metres) => Math.floor(metres / BLOCK) * BLOCK);
      const max = mapVec3(min, (metres) => metres + BLOCK);
      found = this.barriers.within(expand({ min, max }, TOP_SPEED * STEP_SECONDS));
      this.barriersByBlock.set(block, found);
    }
    return found;
  }
}
