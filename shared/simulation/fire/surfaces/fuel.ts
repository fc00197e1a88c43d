import type { BurnableMaterial } from '../../../project/schema';
import type { SimPart } from '../../state/parts';
import { vigourOf } from '../burnable';
import { AMBIENT } from '../heat';
import { TURN_TICKS, type Patch } from './patch';

/** The `heatOutput` of a flame whose power is 1. */
const USUAL_HEAT_OUTPUT = 500;

/** The fuels that are awake, by the tick in which each takes its turn. */
export class Rota {
  private readonly turns = Array.from({ length: TURN_TICKS }, () => new Set<Fuel>());

  add(fuel: Fuel): void {
    this.turns[fuel.turn].add(fuel);
  }

  remove(fuel: Fuel): void {
    this.turns[fuel.turn].delete(fuel);
  }

  dueAt(tick: number): Fuel[] {
    return [...this.turns[tick % TURN_TICKS]];
  }
}

/** Something with patches: a part, a puddle or a heap of embers. */
export abstract class Fuel {
  readonly patches: Patch[] = [];
  /** Those that were alight after its last turn. */
  flames: Patch[] = [];
  readonly ignitionHeat: number;
  /** How strongly its flames heat; 1 for the usual wood. */
  readonly power: number;
  readonly part: SimPart | null = null;
  /** Metres from the points of its patches out to its surface. */
  depth = 0;
  /** Metres by which its patches are taken to be nearer than their points, if they are large. */
  bulk = 0;

  constructor(
    private readonly rota: Rota,
    /** From 0 up to TURN_TICKS. */
    readonly turn: number,
    /** Null for an explosive that only warms. */
    readonly material: BurnableMaterial | null,
  ) {
    this.ignitionHeat = material ? material.ignitionTemp - AMBIENT : Infinity;
    this.power = material ? (material.heatOutput / USUAL_HEAT_OUTPUT) * vigourOf(material) : 0;
  }

  wake(): void {
    this.rota.add(this);
  }

  /** Uses one turn's fuel, and puts out the patches that have none left. */
  abstract burn(tick: number): void;
}
