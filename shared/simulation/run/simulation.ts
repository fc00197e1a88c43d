import type { Project } from '../../project/project';
import type { Action } from '../../project/schema';
import type { FireSlice, SlicePlane } from '../fire/fireSlice';
import type { SimPart } from '../state/parts';
import type { RunState } from '../state/runState';
import type { Frame, RunInfo } from './frame';
import { packFrame } from './packFrame';
import { reportOf, type Report } from './report';
import { Run, type SimulationOptions } from './run';

export type { SimulationOptions };

/** For objectives and early stopping, which only read it. */
export interface RunView extends Pick<RunState, 'town' | 'log'> {
  readonly fire: { readonly isAlight: boolean };
  /** The share left, from 0 to 1. */
  fuelOf(part: SimPart): number;
}

/** One run of a project, which it never changes. Await `loadPhysics` before making one. */
export class Simulation {
  readonly info: RunInfo;
  readonly view: RunView;
  private readonly run: Run;
  private eventsFramed = 0;
  private disposed = false;

  constructor(project: Project, options: SimulationOptions) {
    this.run = new Run(project, options);
    const { state, debris, burning } = this.run;
    const { town, log } = state;
    this.info = {
      partIds: town.parts.map(({ id }) => id),
      debrisShapes: [...debris.shapes.keys()],
    };
    this.view = { town, log, fire: burning.fire, fuelOf: (part) => burning.fuelOf(part) };
  }

  /** How many ticks have run. */
  get tick(): number {
    return this.view.log.tick;
  }

  /** An action due in the past runs in the next tick, and its event gives that time as `at`. */
  schedule(action: Action): void {
    this.run.rules.schedule(action);
  }

  step(): void {
    if (this.disposed) throw new Error('This simulation has been disposed of.');
    this.run.step();
  }

  /** The first frame has every part, and later ones those that changed. It never affects the run. */
  takeFrame(): Frame {
    const frame = packFrame(this.run, this.eventsFramed);
    this.eventsFramed += frame.events.length;
    return frame;
  }

  /** The raw cells on a plane; null if the fire has none. It never affects the run. */
  fireSlice(plane: SlicePlane): FireSlice | null {
    return this.run.burning.fire.slice(plane, this.tick);
  }

  /** It never affects the run. */
  report(): Report {
    return reportOf(this.run);
  }

  /** Frees the physics engine's memory, which is not garbage-collected. */
  dispose(): void {
    if (!this.disposed) this.run.dispose();
    this.disposed = true;
  }
}
