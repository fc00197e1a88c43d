import type { Vec3 } from '../../geometry/vec3';
import type { FireAction } from '../state/changes';
import type { Cause } from '../state/events';
import type { FireFrame } from './fireFrame';
import type { FireSlice, SlicePlane } from './fireSlice';
import type { FireSolid } from './fireWorld';
import type { FuelColumns } from './fuelColumns';

/** What a run asks of its fire, whichever `fireModel` it has. Nothing that only reads alters it. */
export interface FireModel<Item extends FireSolid> {
  /** Whether anything burns or smoulders. */
  readonly isAlight: boolean;
  readonly activeCells: number;
  /** When the cap on cells first made the fire coarser. */
  readonly reducedTick: number | null;
  act(action: FireAction, cause: Cause): void;
  /** A brief fireball, which lights oil and paper but not timber. `radius` is that of the damage. */
  blast(position: Vec3, radius: number, cause: Cause): void;
  /** Call after `seals` has changed. */
  solidChanged(solid: Item): void;
  /** Call once a solid is gone. Its fragments inherit its fire, and its contents spill. */
  solidRemoved(solid: Item, fragments: readonly Item[], cause?: Cause): void;
  step(tick: number): void;
  /** From 0 to 1. It keeps its last value after the solid is removed. */
  fuelLeft(solid: Item): number;
  /** Undefined until fire or water has come near. */
  columnsOf(solid: Item): FuelColumns | undefined;
  burningShare(solid: Item): number;
  /** °C: the most on any side. */
  temperatureOf(solid: Item): number;
  /** The solids whose burning or charred share has changed since the last call. */
  takeChanged(): Item[];
  frame(): FireFrame;
  /** Null if the model has no cells. */
  slice(plane: SlicePlane, tick: number): FireSlice | null;
}
