import { Map as Table } from 'immutable';
import { length } from '../../geometry/vec3';
import { emptyProject, type Project } from '../../project/project';
import {
  actionSchema,
  buildingSchema,
  materialSchema,
  partSchema,
  type DebrisShape,
  type MaterialDebrisConfig,
} from '../../project/schema';
import { tickAt } from '../state/clock';
import { FRAGMENT_FIELD, FRAGMENT_STRIDE } from './frame';
import { Simulation } from './simulation';

const TRIAL_TICKS = tickAt(4);
const TRIAL = 'trial';
/** Metres above the ground. */
const TARGET_HEIGHT = 1;

export interface Trial {
  readonly config: MaterialDebrisConfig;
  /** kg/m³, which sets the fragments' size. */
  readonly density: number;
  readonly ownShapes: readonly DebrisShape[];
  readonly seed: number;
}

export interface Scatter {
  /** A `Frame.fragments` for each tick. The last shows where they ended. */
  readonly frames: readonly Float32Array[];
  readonly count: number;
  /** Metres along the ground from the target. */
  readonly median: number;
  readonly farthest: number;
}

function projectFor({ config, density, ownShapes }: Trial): Project {
  const target = partSchema.parse({
    id: TRIAL,
    position: [0, TARGET_HEIGHT, 0],
    size: [0.5, 0.5, 0.5],
    material: TRIAL,
    health: 1,
    grounded: true,
  });
  return {
    ...emptyProject(),
    buildings: Table([[TRIAL, buildingSchema.parse({ id: TRIAL })]]),
    parts: Table([[TRIAL, { ...target, buildingId: TRIAL }]]),
    materials: Table([[TRIAL, materialSchema.parse({ density })]]),
    debrisConfigs: Table([[TRIAL, config]]),
    debrisShapes: Table(ownShapes.map((shape) => [shape.id, shape])),
  };
}

/** Shoots a small block from the west, in the real simulation, and follows its debris. */
export function runScatterTrial(trial: Trial): Scatter {
  const shot = { type: 'shot', origin: [-2, TARGET_HEIGHT, 0], direction: [1, 0, 0] };
  const actions = [actionSchema.parse(shot)];
  const simulation = new Simulation(projectFor(trial), { seed: trial.seed, actions });
  const frames: Float32Array[] = [];
  while (simulation.tick < TRIAL_TICKS) {
    simulation.step();
    const { fragments } = simulation.takeFrame();
    if (fragments.length === 0) break;
    frames.push(fragments);
  }
  simulation.dispose();

  const last = frames.at(-1) ?? new Float32Array();
  const distances: number[] = [];
  for (let at = FRAGMENT_FIELD.position; at < last.length; at += FRAGMENT_STRIDE) {
    distances.push(length([last[at], 0, last[at + 2]]));
  }
  distances.sort((a, b) => a - b);
  return {
    frames,
    count: distances.length,
    median: distances.at(distances.length >> 1) ?? 0,
    farthest: distances.at(-1) ?? 0,
  };
}
