import { expose, transfer, type Endpoint } from 'comlink';
import { MissionRun } from '../../../shared/playtest/missionRun';
import { arraysIn, type Moment } from '../../../shared/playtest/recording';
import { projectFromDocument } from '../../../shared/project/file/fromDocument';
import type { Action } from '../../../shared/project/schema';
import {
  loadPhysics,
  type FireSlice,
  type RunInfo,
  type SimulationOptions,
  type SlicePlane,
} from '../../../shared/simulation';

/** However fast a run is played, the recording gets a frame this often. */
const TICKS_BETWEEN_FRAMES = 4;

export interface Progress {
  /** The last is the newest tick. The rest were passed on the way, and are for the recording. */
  readonly moments: readonly Moment[];
  readonly slice: FireSlice | null;
}

/** Each method awaits the engine and nothing else, so calls run in the order that they were made. */
export class SimulationRunner {
  private readonly engine = loadPhysics();
  private run: MissionRun | null = null;

  async start(document: object, options: SimulationOptions): Promise<RunInfo> {
    await this.engine;
    this.dispose();
    const { project, problems } = projectFromDocument(document);
    if (!project) throw new Error(problems[0].message);
    this.run = new MissionRun(project, options);
    return this.run.simulation.info;
  }

  async advance(ticks: number, plane: SlicePlane | null): Promise<Progress> {
    await this.engine;
    const { simulation, referee } = this.running;
    const moments: Moment[] = [];
    const record = (): number =>
      moments.push({ frame: simulation.takeFrame(), mission: referee.status() });
    for (let left = ticks - 1; left >= 0; left--) {
      this.running.step();
      if (left > 0 && simulation.tick % TICKS_BETWEEN_FRAMES === 0) record();
    }
    record();
    // An empty array may be a constant that the next frame uses again, so it is not given away.
    const arrays = moments
      .flatMap(({ frame }) => arraysIn(frame))
      .filter((array) => array.byteLength);
    const progress = { moments, slice: plane && simulation.fireSlice(plane) };
    return transfer(progress, [...new Set(arrays.map(({ buffer }) => buffer))]);
  }

  async schedule(action: Action): Promise<void> {
    await this.engine;
    this.running.simulation.schedule(action);
  }

  async slice(plane: SlicePlane): Promise<FireSlice | null> {
    await this.engine;
    return this.running.simulation.fireSlice(plane);
  }

  async hash(): Promise<string> {
    await this.engine;
    return this.running.simulation.report().hash;
  }

  async stop(): Promise<void> {
    await this.engine;
    this.dispose();
  }

  private get running(): MissionRun {
    if (!this.run) throw new Error('no run has been started');
    return this.run;
  }

  private dispose(): void {
    this.run?.simulation.dispose();
    this.run = null;
  }
}

expose(new SimulationRunner(), self as Endpoint);
