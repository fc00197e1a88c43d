/* eslint-disable @typescript-eslint/no-unused-vars */
import type { Vec3 } from '../../geometry/vec3';
import type { ActionOf, BurnableMaterial } from '../../project/schema';
import type { Cause } from '../events';
import type { FireFrame } from './fireFrame';
import type { FireSolid, FireWorld } from './fireWorld';

export interface FireOptions {
  readonly seed: number;
  readonly cellSize: number;
  readonly wind: Vec3;
  readonly oil: BurnableMaterial;
}

/** The fire's interface. Nothing burns yet. */
export class Fire<Item extends FireSolid> {
  readonly activeCells: number = 0;

  constructor(
    world: FireWorld<Item>,
    private readonly options: FireOptions,
  ) {}

  act(action: ActionOf<'ignite' | 'water' | 'oil' | 'wind'>, cause: Cause): void {}
  blast(position: Vec3, radius: number, cause: Cause): void {}
  solidChanged(solid: Item): void {}
  solidRemoved(solid: Item, fragments: readonly Item[]): void {}
  step(tick: number): void {}
  fuelLeft(solid: Item): number {
    return 1;
  }
  burningShare(solid: Item): number {
    return 0;
  }
  charredShare(solid: Item): number {
    return 0;
  }
  takeChanged(): Item[] {
    return [];
  }
  frame(): FireFrame {
    return {
      cellSize: this.options.cellSize,
      chunkOrigins: new Float32Array(),
      cells: new Uint8Array(),
      activeCells: 0,
      capped: false,
    };
  }
}
