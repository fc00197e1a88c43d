import { MissionRun } from '../../shared/playtest/missionRun';
import { arraysIn, type Moment } from '../../shared/playtest/recording';
import { projectFromDocument } from '../../shared/project/file/fromDocument';
import { loadPhysics, type SlicePlane } from '../../shared/simulation';
import type { WorkerReply, WorkerRequest } from './protocol';

/** However fast a run is played, the recording gets a frame this often. */
const TICKS_BETWEEN_FRAMES = 4;

const physicsLoaded = loadPhysics();
let current: MissionRun | null = null;
let slicePlane: SlicePlane | null = null;

function reply(message: WorkerReply, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function sendSlice(run: number, { simulation }: MissionRun): void {
  if (slicePlane) reply({ run, type: 'slice', slice: simulation.fireSlice(slicePlane) });
}

function advance(run: number, playing: MissionRun, ticks: number): void {
  const { simulation, referee } = playing;
  const moments: Moment[] = [];
  const record = (): number =>
    moments.push({ frame: simulation.takeFrame(), mission: referee.status() });
  for (let left = ticks - 1; left >= 0; left--) {
    playing.step();
    if (left > 0 && simulation.tick % TICKS_BETWEEN_FRAMES === 0) record();
  }
  record();
  sendSlice(run, playing);
  // An empty array may be a constant that the next frame uses again.
  const arrays = moments
    .flatMap(({ frame }) => arraysIn(frame))
    .filter((array) => array.byteLength);
  reply({ run, type: 'moments', moments }, [...new Set(arrays.map(({ buffer }) => buffer))]);
}

function handle(request: WorkerRequest): void {
  const { run } = request;
  if (request.type === 'slice') slicePlane = request.plane;
  if (request.type === 'start' || request.type === 'stop') {
    current?.simulation.dispose();
    current = null;
  }
  if (request.type === 'start') {
    const { project, problems } = projectFromDocument(request.document);
    if (!project) throw new Error(problems[0].message);
    current = new MissionRun(project, request);
    reply({ run, type: 'started', info: current.simulation.info });
    advance(run, current, 0);
  }
  if (!current) return;
  const { simulation } = current;
  if (request.type === 'act') simulation.schedule(request.action);
  if (request.type === 'slice') sendSlice(run, current);
  if (request.type === 'advance') advance(run, current, request.ticks);
  if (request.type === 'hash') {
    reply({ run, type: 'hash', hash: simulation.report().hash, tick: simulation.tick });
  }
}

self.addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
  physicsLoaded
    .then(() => handle(data))
    .catch((error: unknown) => reply({ run: data.run, type: 'failed', message: String(error) }));
});
