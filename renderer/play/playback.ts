import type { z } from 'zod';
import { canPerform } from '../../shared/authoring/edits/scenarioReferences';
import { timeOfTick } from '../../shared/playtest/proposeScenario';
import { withValues, type Setting } from '../../shared/playtest/jobs/parameters';
import { toDocument } from '../../shared/project/file/writeProject';
import type { Project } from '../../shared/project/project';
import { referenceErrors } from '../../shared/project/references';
import { actionSchema, type Action, type ACTION_SCHEMAS } from '../../shared/project/schema';
import { tickAt, TICKS_PER_SECOND } from '../../shared/simulation';
import { cancelTransaction, currentProject, onProjectChange } from '../stores/document';
import { notify } from '../stores/notices';
import { stage } from '../viewport/stage';
import { isEditing, isRewound, NO_RUN, scriptActions, usePlay, type Script } from './playStore';
import type { WorkerReply, WorkerRequest } from './protocol';
import { currentRecording, discardRecording, record, showTick } from './showing';

/** A slow machine plays slowly rather than jumping: it never owes more than this much real time. */
const MOST_SECONDS_OWED = 0.25;
/** How far the worker is sent at a time while it hurries to a moment, so that Stop is soon heard. */
const CATCH_UP_TICKS = 30;

type Unaddressed<Request> = Request extends unknown ? Omit<Request, 'run'> : never;
export type ActionInput = z.input<(typeof ACTION_SCHEMAS)[keyof typeof ACTION_SCHEMAS]>;

let worker: Worker | null = null;
let run = 0;
/** The ticks asked of the worker so far, which it may not have finished. */
let ticksRequested = 0;
/** Where the designer is on the timeline. It is `ticksRequested` unless the run is rewound. */
let playhead = 0;
/** While a run starts again with other actions: the tick to hurry to, and what to do there. */
let catchUp: { readonly tick: number; readonly then: () => void } | null = null;
/** The tick to which the latest run was hurried. Only beyond it has the designer played anything. */
let hurriedTo = 0;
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
  if (reply.type === 'slice') usePlay.setState({ slice: reply.slice });
  if (reply.type === 'failed') fail(reply.message);
  if (reply.type === 'hash' && reply.tick === ticksRequested)
    usePlay.setState({ hash: reply.hash });
  if (reply.type !== 'moments') return;
  record(reply.moments, playhead === ticksRequested);
  if (!catchUp) return;
  const { tick, then } = catchUp;
  if (ticksRequested < tick) return advance(Math.min(CATCH_UP_TICKS, tick - ticksRequested));
  catchUp = null;
  then();
}

function advance(ticks: number): void {
  ticksRequested += ticks;
  playhead = ticksRequested;
  send({ type: 'advance', ticks });
}

function moveTo(tick: number): void {
  playhead = Math.max(0, Math.min(ticksRequested, tick));
  showTick(playhead);
}

/** From a rewound moment it plays the recording, and then goes on with the run itself. */
export function resume(): void {
  usePlay.setState({ phase: 'running', hash: null });
  let lastTime = performance.now();
  let ticksOwed = 0;

  function pace(): void {
    const { speed, latest, script } = usePlay.getState();
    const now = performance.now();
    const rate = speed * TICKS_PER_SECOND;
    ticksOwed = Math.min(
      ticksOwed + (rate * (now - lastTime)) / 1000,
      Math.max(1, rate * MOST_SECONDS_OWED),
    );
    lastTime = now;
    animation = requestAnimationFrame(pace);
    if (latest?.ticks !== ticksRequested || ticksOwed < 1) return;
    const ticksLeft = tickAt(script?.duration ?? Infinity) - playhead;
    const ticks = Math.min(Math.floor(ticksOwed), ticksLeft > 0 ? ticksLeft : Infinity);
    ticksOwed -= ticks;
    const target = playhead + ticks;
    if (playhead < ticksRequested) moveTo(target);
    else advance(ticks);
    if (ticks === ticksLeft && playhead === target) pause();
  }

  cancelAnimationFrame(animation);
  pace();
}

export function pause(): void {
  cancelAnimationFrame(animation);
  usePlay.setState({ phase: 'paused', hash: null });
  send({ type: 'hash' });
}

/** Pauses, and shows the recorded frame at or before the tick. */
export function scrubTo(tick: number): void {
  if (usePlay.getState().phase === 'running') pause();
  if (usePlay.getState().phase !== 'paused') return;
  moveTo(tick >= ticksRequested ? tick : currentRecording().tickNear(tick));
}

export function stepForward(): void {
  if (playhead < ticksRequested) return scrubTo(currentRecording().tickNear(playhead, 1));
  advance(1);
  pause();
}

export function stepBack(): void {
  const { frame } = usePlay.getState();
  if (frame) scrubTo(currentRecording().tickNear(frame.tick, -1));
}

function endRun(): void {
  run++;
  catchUp = null;
  cancelAnimationFrame(animation);
  discardRecording();
  if (isEditing()) return;
  usePlay.setState({ ...NO_RUN, phase: 'editing' });
  stage.reset(currentProject());
}

export function stop(): void {
  if (!isEditing()) send({ type: 'stop' });
  endRun();
}

function begin(project: Project, script: Script, tick: number, then: () => void): void {
  run++;
  cancelAnimationFrame(animation);
  discardRecording();
  ticksRequested = playhead = 0;
  catchUp = { tick, then };
  const { latest, previous, slicePlane, settings, wired } = usePlay.getState();
  const worthComparing = latest && latest.ticks > hurriedTo && latest.events.length > 0;
  hurriedTo = tick;
  usePlay.setState({
    ...NO_RUN,
    phase: 'starting',
    script,
    project,
    settings,
    wired,
    latest: null,
    previous: worthComparing ? latest : previous,
  });
  const { seed, actions, viewpoint } = script;
  send({ type: 'slice', plane: slicePlane });
  send({ type: 'start', document: toDocument(project), seed, actions, viewpoint });
}

/**
 * Runs the project as it is now, or with other values in it. The run works on a copy, and never
 * writes to the project.
 */
export function play(script: Script, settings: readonly Setting[] = []): void {
  cancelTransaction();
  stop();
  const project = withValues(currentProject(), settings);
  const error = referenceErrors(project).at(0);
  if (error) return notify(`The project cannot run: ${error.message}`, 'error');
  // An edit since the last run may have deleted something that one of its actions named.
  const actions = script.actions.filter((action) => canPerform(project, action));
  if (settings.length > 0) stage.reset(project);
  usePlay.setState({ settings });
  begin(project, { ...script, actions }, 0, resume);
}

/** Starts the run again with other actions, and hurries back to the moment that is shown. */
export function rerunWith(actions: readonly Action[]): void {
  const { project, script, phase } = usePlay.getState();
  if (!project || !script) return;
  const { tick, then } = catchUp ?? { tick: playhead, then: phase === 'running' ? resume : pause };
  begin(project, { ...script, actions }, tick, then);
}

/** The tick in which input would take effect. */
export function nextTick(): number {
  return catchUp?.tick ?? playhead;
}

/** The action as it would be recorded, `delay` seconds from now. */
export function timed(input: ActionInput, delay = 0): Action {
  return actionSchema.parse({ ...input, at: timeOfTick(nextTick() + tickAt(delay)) });
}

/** Adds live input to the run, `delay` seconds from now. In a rewound run it changes what follows. */
export function act(input: ActionInput, delay = 0): void {
  const state = usePlay.getState();
  if (!state.script || isEditing()) return;
  // Looking around a recording must not rewrite it.
  if (input.type === 'viewpoint' && isRewound(state)) return;
  const action = timed(input, delay);
  const actions = [...scriptActions(), action];
  if (tickAt(action.at) < ticksRequested) return rerunWith(actions);
  usePlay.setState({ script: { ...state.script, actions } });
  send({ type: 'act', action });
}

usePlay.subscribe(({ slicePlane }, previous) => {
  if (slicePlane !== previous.slicePlane && !isEditing())
    send({ type: 'slice', plane: slicePlane });
});

onProjectChange((_, changes) => {
  if (changes) return;
  stop();
  usePlay.setState({ script: null, scenarioId: null, latest: null, previous: null });
});
