import { expand } from '../../../geometry/bounds';
import { distance, type Vec3 } from '../../../geometry/vec3';
import type { ActionOf } from '../../../project/schema';
import type { Cause } from '../../state/events';
import { isBlocked, type Barriers } from '../barriers';
import { cellCentre } from '../cellAddress';
import type { FireSolid } from '../fireWorld';
import { AMBIENT, GAS, MOST_HEAT, OUTSIDE, STEP_SECONDS, type GasGrid } from './gasGrid';
import type { Liquids } from './liquids';
import { cellsInSphere } from './sphere';
import type { FuelBodies } from './fuelBodies';

/** A fireball's radius, as a share of its blast's, and the gas at its centre. */
const FIREBALL = { reach: 0.5, heat: 750, vapour: 260, smoke: 0.7 } as const;
/** The heat that its flash gives to oil. */
const FLASH_HEAT = 400;
/** Steps for which a source that has ended can still be blamed for a fire. */
const LINGERING_STEPS = 60;

interface Source {
  readonly position: Vec3;
  readonly radius: number;
  readonly cause: Cause;
  readonly heat: number;
  readonly addresses: readonly number[];
  stepsLeft: number;
}

/** Torches and blasts: the heat that comes from outside the fire. */
export class HeatSources<Item extends FireSolid> {
  recent: Source[] = [];

  constructor(
    private readonly grid: GasGrid,
    private readonly barriers: Barriers,
    private readonly fuels: FuelBodies<Item>,
    private readonly liquids: Liquids<Item>,
  ) {}

  ignite({ position, radius, temperature, duration }: ActionOf<'ignite'>, cause: Cause): void {
    this.recent.push({
      position,
      radius,
      cause,
      heat: temperature - AMBIENT,
      addresses: cellsInSphere(position, radius, this.grid.cellSize),
      stepsLeft: Math.max(1, Math.round(duration / STEP_SECONDS)),
    });
  }

  /** Fills the air that the charge can see with a fireball. */
  blast(position: Vec3, blastRadius: number, cause: Cause): void {
    const { grid } = this;
    const radius = blastRadius * FIREBALL.reach;
    const cover = this.barriers
      .around(position, radius)
      .filter((barrier) => !isBlocked([barrier], position, position));
    for (const address of cellsInSphere(position, radius, grid.cellSize)) {
      const centre = cellCentre(address, grid.cellSize);
      if (isBlocked(cover, position, centre)) continue;
      const cell = grid.claim(address);
      const out = distance(position, centre) / Math.max(radius, 1e-9);
      const strength = 1 - (out * out) / 2;
      this.raise(cell, GAS.HEAT, FIREBALL.heat * strength);
      this.raise(cell, GAS.VAPOUR, FIREBALL.vapour * strength);
      this.raise(cell, GAS.SMOKE, FIREBALL.smoke * strength);
      const puddle = this.liquids.puddles.all.get(address);
      if (puddle) puddle.heat = Math.max(puddle.heat, FLASH_HEAT);
    }
    this.fuels.wakeWithin(expand({ min: position, max: position }, radius), FIREBALL.heat);
    this.recent.push({ position, radius, cause, heat: 0, addresses: [], stepsLeft: 0 });
  }

  step(): void {
    const { cellSize } = this.grid;
    for (const source of this.recent) {
      if (source.stepsLeft-- <= 0) continue;
      const { position, radius, heat } = source;
      for (const address of source.addresses) {
        // A cell at the side reaches beyond the sphere, by a distance that depends on the grid.
        const [x, , z] = cellCentre(address, cellSize);
        const depth = (radius - distance(position, [x, position[1], z])) / cellSize;
        const share = Math.min(1, depth);
        this.raise(this.grid.claim(address), GAS.HEAT, share * Math.min(MOST_HEAT, heat));
      }
      for (const { body, patches } of this.fuels.patchesIn(position, radius)) {
        for (const patch of patches) body.holdHeat(patch, heat);
      }
      this.liquids.holdHeat(position, radius, heat);
    }
    this.recent = this.recent.filter(({ stepsLeft }) => stepsLeft > -LINGERING_STEPS);
  }

  private raise(cell: number, field: number, value: number): void {
    if (cell === OUTSIDE) return;
    const at = cell + field;
    this.grid.gas[at] = Math.max(this.grid.gas[at], value);
  }
}
