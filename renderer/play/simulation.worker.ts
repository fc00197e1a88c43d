import { projectFromDocument } from '../../shared/project/file/fromDocument';
import type { Frame } from '../../shared/simulation/frame';
import { loadPhysics } from '../../shared/simulation/physics';
import { Simulation } from '../../shared/simulation/simulation';
import type { WorkerReply, WorkerRequest } from './protocol';

const physicsLoaded = loadPhysics();
let simulation: Simulation | null = null;

function reply(message: WorkerReply, transfer: Transferable[] = []): void {
  self.postMessage(message, { transfer });
}

function sendFrame(run: number, frame: Frame): void {
  const arrays = [frame.parts, frame.fragments, frame.fire.cells, frame.fire.chunkOrigins];
  reply({ run, type: 'frame', frame }, [...new Set(arrays.map((array) => array.buffer))]);
}

function handle(request: WorkerRequest): void {
  const { run } = request;
  if (request.type === 'start' || request.type === 'stop') {
    simulation?.dispose();
    simulation = null;
  }
  if (request.type === 'start') {
    const { project, problems } = projectFromDocument(request.document);
    if (!project) throw new Error(problems[0].message);
    simulation = new Simulation(project, request);
    reply({ run, type: 'started', info: simulation.info });
    sendFrame(run, simulation.takeFrame());
  }
  if (!simulation) return;
  if (request.type === 'act') simulation.schedule(request.action);
  if (request.type === 'hash')
    reply({ run, type: 'hash', hash: simulation.report().hash, tick: simulation.tick });
  if (request.type === 'advance') {
    for (let i = 0; i < request.ticks; i++) simulation.step();
    sendFrame(run, simulation.takeFrame());
  }
}

self.addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
  physicsLoaded
    .then(() => handle(data))
    .catch((error: unknown) => reply({ run: data.run, type: 'failed', message: String(error) }));
});
