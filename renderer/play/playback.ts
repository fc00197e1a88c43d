import type { z } from 'zod';
import { toDocument } from '../../shared/project/file/writeProject';
import { referenceErrors } from '../../shared/project/references';
import { actionSchema, type ACTION_SCHEMAS } from '../../shared/project/schema';
import { secondsAt, tickAt, TICKS_PER_SECOND } from '../../shared/simulation/clock';
import type { Frame } from '../../shared/simulation/frame';
import { cancelTransaction, currentProject, onProjectChange } from '../stores/document';
import { notify } from '../stores/notices';
import { stage } from '../viewport/stage';
import { isEditing, NO_RUN, usePlay, type Script } from './playStore';
import type { WorkerReply, WorkerRequest } from './protocol';

/** A slow machine plays slowly rather than jumping: it never owes more than this much real time. */
const MOST_SECONDS_OWED = 0.25;

type Unaddressed<Request> = Request extends unknown ? Omit<Request, 'run'> : never;
type ActionInput = z.input<(typeof ACTION_SCHEMAS)[keyof typeof ACTION_SCHEMAS]>;

let worker: Worker | null = null;
let run = 0;
/** The ticks asked of the worker so far, which it may not have finished. */
let ticksRequested = 0;
let animation = 0;

/** Starts the worker ahead of the first Play, so that Play need not wait for the physics engine. */
export function warmUp(): Worker {
  if (!worker) {
    worker = new Worker(new URL('./simulation.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener(
      'message',
      ({ data }: MessageEvent<WorkerReply>) => data.run === run && receive(data),
    );
    worker.addEventListener('error', (event) => fail(event.message || 'it could not be loaded'));
  }
  return worker;
}

function send(request: Unaddressed<WorkerRequest>): void {
  warmUp().postMessage({ ...request, run });
}

function fail(reason: string): void {
  worker?.terminate();
  worker = null;
  endRun();
  notify(
    `The simulation stopped: ${reason}. The project is unchanged; press Play to try again.`,
    'error',
  );
}

function receive(reply: WorkerReply): void {
  if (reply.type === 'started') usePlay.setState({ info: reply.info });
  if (reply.type === 'frame') show(reply.frame);
  if (reply.type === 'hash' && reply.tick === ticksRequested)
    usePlay.setState({ hash: reply.hash });
  if (reply.type === 'failed') fail(reply.message);
}

function show(frame: Frame): void {
  const { info, events, phase } = usePlay.getState();
  stage.applyPoses(info?.partIds ?? [], frame.parts);
  usePlay.setState({
    frame,
    events: frame.events.length > 0 ? [...events, ...frame.events] : events,
  });
  if (phase === 'starting') resume();
}

function advance(ticks: number): void {
  ticksRequested += ticks;
  send({ type: 'advance', ticks });
}

export function resume(): void {
  usePlay.setState({ phase: 'running', hash: null });
  let lastTime = performance.now();
  let ticksOwed = 0;

  function pace(): void {
    const { speed, frame, script } = usePlay.getState();
    const now = performance.now();
    const rate = speed * TICKS_PER_SECOND;
    ticksOwed = Math.min(
      ticksOwed + (rate * (now - lastTime)) / 1000,
      Math.max(1, rate * MOST_SECONDS_OWED),
    );
    lastTime = now;
    animation = requestAnimationFrame(pace);
    if (frame?.tick !== ticksRequested || ticksOwed < 1) return;
    const ticksLeft = tickAt(script?.duration ?? Infinity) - ticksRequested;
    const ticks = Math.min(Math.floor(ticksOwed), ticksLeft > 0 ? ticksLeft : Infinity);
    ticksOwed -= ticks;
    advance(ticks);
    if (ticks === ticksLeft) pause();
  }

  cancelAnimationFrame(animation);
  pace();
}

export function pause(): void {
  cancelAnimationFrame(animation);
  usePlay.setState({ phase: 'paused', hash: null });
  send({ type: 'hash' });
}

export function stepOneTick(): void {
  advance(1);
  pause();
}

function endRun(): void {
  run++;
  cancelAnimationFrame(animation);
  if (isEditing()) return;
  usePlay.setState({ ...NO_RUN, phase: 'editing' });
  stage.reset(currentProject());
}

export function stop(): void {
  if (!isEditing()) send({ type: 'stop' });
  endRun();
}

/** Runs the project as it is now. The run works on a copy, and never writes to the project. */
export function play(script: Script): void {
  cancelTransaction();
  stop();
  const project = currentProject();
  const error = referenceErrors(project).at(0);
  if (error) return notify(`The project cannot run: ${error.message}`, 'error');
  // An edit since the last run may have deleted a part that one of its actions named.
  const actions = script.actions.filter(
    (action) => !('part' in action) || project.parts.has(action.part),
  );
  ticksRequested = 0;
  usePlay.setState({ phase: 'starting', script: { ...script, actions }, project });
  send({ type: 'start', document: toDocument(project), ...script, actions });
}

/** The first tick that the worker has not been asked to run. */
export function nextTick(): number {
  return ticksRequested;
}

/** Adds live input to the run, `delay` seconds from now. */
export function act(input: ActionInput, delay = 0): void {
  const { script } = usePlay.getState();
  if (!script || isEditing()) return;
  const action = actionSchema.parse({
    ...input,
    at: Number(secondsAt(nextTick() + tickAt(delay)).toFixed(3)),
  });
  usePlay.setState({ script: { ...script, actions: [...script.actions, action] } });
  send({ type: 'act', action });
}

onProjectChange((_, changes) => {
  if (changes) return;
  stop();
  usePlay.setState({ script: null, scenarioId: null });
});
