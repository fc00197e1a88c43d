import { canPerform } from '../../../shared/authoring/edits/scenarioReferences';
import { clamp } from '../../../shared/geometry/exactMath';
import { withValues, type Setting } from '../../../shared/project/parameters';
import { timeOfTick } from '../../../shared/playtest/proposeScenario';
import { Recording } from '../../../shared/playtest/recording';
import { toWholeDocument } from '../../../shared/project/file/writeProject';
import type { Project } from '../../../shared/project/project';
import { referenceErrors } from '../../../shared/project/references';
import { actionSchema, type Action } from '../../../shared/project/schema';
import { tickAt, TICKS_PER_SECOND } from '../../../shared/simulation';
import { WorkerClient, type WorkerRequest } from '../../../shared/workers/workerClient';
import { Store, type NoticeStore } from '../../ui';
import type { DocumentStore } from '../state/document';
import type { Stage } from '../state/stage';
import {
  isRewound,
  NO_RUN,
  NOT_PLAYED,
  placedTicks,
  type ActionInput,
  type PlayState,
  type RunRecord,
  type Script,
} from './playState';
import type { Progress, SimulationRunner } from './simulation.worker';
import { webThread } from './webThread';

/** Seconds. A slow machine plays slowly rather than jumping: it never makes up more time than this. */
const MOST_SECONDS_OWED = 0.25;
/** Ticks in each request while a run fast-forwards: few enough that Stop is soon heard. */
const FAST_FORWARD_TICKS = 30;

/** Calls back before the next frame is drawn. Returns a function that cancels that. */
export type RequestFrame = (callback: () => void) => () => void;

/** Play: runs the simulation in a worker, records its frames, and shows one of them on the stage. */
export class Playback extends Store<PlayState> {
  /** Each run has its own, so it also tells which run an answer belongs to. */
  recording = new Recording();
  private readonly worker = new WorkerClient<SimulationRunner>(
    webThread(
      () => new Worker(new URL('./simulation.worker.ts', import.meta.url), { type: 'module' }),
    ),
    (reason) => this.fail(reason),
  );
  /** The ticks asked of the worker so far, which it may not have finished. */
  private ticksRequested = 0;
  /** Where the designer is on the timeline. It is `ticksRequested` unless the run is rewound. */
  private playhead = 0;
  /** While a run starts: the tick to fast-forward to, and whether to pause there. */
  private fastForward: { readonly tick: number; readonly pauses: boolean } | null = null;
  /** The tick to which the latest run was fast-forwarded. The designer has played only what follows. */
  private startedAt = 0;
  private cancelFrame?: () => void;

  constructor(
    private readonly document: DocumentStore,
    private readonly stage: Stage,
    private readonly notices: NoticeStore,
    private readonly requestFrame: RequestFrame,
  ) {
    super(NOT_PLAYED);
    this.subscribe(({ slicePlane: plane, phase }, previous) => {
      if (!plane || plane === previous.slicePlane || phase === 'editing') return;
      this.send(
        (runner) => runner.slice(plane),
        (slice) => this.setState({ slice }),
      );
    });
  }

  get actions(): readonly Action[] {
    return this.state.script?.actions ?? [];
  }

  /** Starts the worker ahead of the first Play, so that Play need not wait for the physics engine. */
  warmUp(): void {
    this.send((runner) => runner.stop());
  }

  /** Runs a copy of the project as it is now, with `settings` in place of its own values. `pausedAt` is a tick. */
  start(script: Script, settings: readonly Setting[] = [], pausedAt?: number): void {
    this.document.cancelTransaction();
    this.stop();
    const project = withValues(this.document.state.project, settings);
    const error = referenceErrors(project).at(0);
    if (error) return this.notices.add(`The project cannot run: ${error.message}`, 'error');
    // An edit since the last run may have deleted something that one of its actions named.
    const actions = script.actions.filter((action) => canPerform(project, action));
    if (settings.length > 0) this.stage.reset(project);
    this.setState({ settings });
    this.begin(
      project,
      { ...script, actions },
      { tick: pausedAt ?? 0, pauses: pausedAt !== undefined },
    );
  }

  /** Starts the run again with other actions, and fast-forwards to the moment that is shown. */
  rerunWith(actions: readonly Action[]): void {
    const { project, script, phase } = this.state;
    if (!project || !script) return;
    const target = this.fastForward ?? { tick: this.playhead, pauses: phase !== 'running' };
    this.begin(project, { ...script, actions }, target);
  }

  /** From a rewound moment it plays the recording, and then goes on with the run itself. */
  resume(): void {
    this.setState({ phase: 'running', hash: null });
    let lastTime = performance.now();
    let ticksOwed = 0;
    const pace = (): void => {
      const { speed, latest, script } = this.state;
      const now = performance.now();
      const rate = speed * TICKS_PER_SECOND;
      const most = Math.max(1, rate * MOST_SECONDS_OWED);
      ticksOwed = Math.min(ticksOwed + (rate * (now - lastTime)) / 1000, most);
      lastTime = now;
      this.cancelFrame = this.requestFrame(pace);
      if (latest?.ticks !== this.ticksRequested || ticksOwed < 1) return;

      const ticksLeft = tickAt(script?.duration ?? Infinity) - this.playhead;
      const ticks = Math.min(Math.floor(ticksOwed), ticksLeft > 0 ? ticksLeft : Infinity);
      ticksOwed -= ticks;
      const target = this.playhead + ticks;
      if (this.playhead < this.ticksRequested) this.moveTo(target);
      else this.advance(ticks);
      if (ticks === ticksLeft && this.playhead === target) this.pause();
    };
    this.cancelFrame?.();
    pace();
  }

  pause(): void {
    this.cancelFrame?.();
    this.setState({ phase: 'paused', hash: null });
    const tick = this.ticksRequested;
    this.send(
      (runner) => runner.hash(),
      (hash) => tick === this.ticksRequested && this.setState({ hash }),
    );
  }

  /** Pauses, and shows the recorded frame at or before the tick. */
  scrubTo(tick: number): void {
    if (this.state.phase === 'running') this.pause();
    if (this.state.phase !== 'paused') return;
    this.moveTo(tick >= this.ticksRequested ? tick : this.recording.tickNear(tick));
  }

  stepForward(): void {
    if (this.playhead < this.ticksRequested)
      return this.scrubTo(this.recording.tickNear(this.playhead, 1));
    this.advance(1);
    this.pause();
  }

  /** Takes a paused run on to a tick, however long that takes. False if the run ended or began again first. */
  async stepTo(tick: number): Promise<boolean> {
    const { recording } = this;
    const until = (isDone: () => boolean): Promise<boolean> =>
      this.until(() => recording !== this.recording || isDone()).then(
        () => recording === this.recording,
      );
    if (this.state.phase === 'editing' || !(await until(() => !this.fastForward))) return false;
    if (tick <= this.ticksRequested) this.moveTo(tick);
    else this.advance(tick - this.ticksRequested);
    return until(() => this.state.latest?.ticks === this.ticksRequested);
  }

  stepBack(): void {
    const { frame } = this.state;
    if (frame) this.scrubTo(this.recording.tickNear(frame.tick, -1));
  }

  stop(): void {
    if (this.state.phase === 'editing') return;
    this.send((runner) => runner.stop());
    this.endRun();
  }

  /** Also ends the worker. The next run starts another. */
  terminate(): void {
    this.endRun();
    this.worker.stop();
  }

  /** The tick in which input would take effect. */
  nextTick(): number {
    return this.fastForward?.tick ?? this.playhead;
  }

  /** The action as it would be recorded, `delay` seconds from now. */
  timed(input: ActionInput, delay = 0): Action {
    return actionSchema.parse({ ...input, at: timeOfTick(this.nextTick() + tickAt(delay)) });
  }

  /**
   * Adds live input to the run, `delay` seconds from now. In a rewound run it changes what follows,
   * and takes the place of the later actions that are `dropped`.
   */
  act(input: ActionInput, delay = 0, dropped: readonly Action[] = []): void {
    const { script, phase } = this.state;
    if (!script || phase === 'editing') return;
    // Looking around a recording must not rewrite it.
    if (input.type === 'viewpoint' && isRewound(this.state)) return;
    const action = this.timed(input, delay);
    placedTicks.set(action, this.nextTick());
    const actions = [...script.actions.filter((one) => !dropped.includes(one)), action];
    if (dropped.length > 0 || tickAt(action.at) < this.ticksRequested)
      return this.rerunWith(actions);
    this.setState({ script: { ...script, actions }, actedTick: this.nextTick() });
    this.send((runner) => runner.schedule(action));
  }

  /** An answer or a failure that arrives after its run has ended is ignored. */
  private send<Answer>(
    request: WorkerRequest<SimulationRunner, Answer>,
    receive?: (answer: Answer) => void,
  ): void {
    const { recording } = this;
    this.worker.call(request).then(
      (answer) => recording === this.recording && receive?.(answer),
      (reason: Error) => recording === this.recording && this.fail(reason),
    );
  }

  private fail({ message }: Error): void {
    this.terminate();
    const advice = 'The project is unchanged; press Play to try again.';
    this.notices.add(`The simulation stopped: ${message}. ${advice}`, 'error');
  }

  private begin(project: Project, script: Script, target: { tick: number; pauses: boolean }): void {
    this.cancelFrame?.();
    this.recording = new Recording();
    this.ticksRequested = this.playhead = 0;
    this.fastForward = target;
    const { latest, settings, wired } = this.state;
    const worthComparing = latest && latest.ticks > this.startedAt && latest.events.length > 0;
    const previous = worthComparing ? latest : this.state.previous;
    this.startedAt = target.tick;
    this.setState({
      ...NO_RUN,
      phase: 'starting',
      script,
      project,
      settings,
      wired,
      actedTick: target.tick,
      latest: null,
      previous,
    });
    const { seed, actions, viewpoint } = script;
    this.send(
      (runner) => runner.start(toWholeDocument(project), { seed, actions, viewpoint }),
      (info) => this.setState({ info }),
    );
    this.advance(0);
  }

  private endRun(): void {
    this.cancelFrame?.();
    this.recording = new Recording();
    this.fastForward = null;
    if (this.state.phase === 'editing') return;
    this.setState({ ...NO_RUN, phase: 'editing' });
    this.stage.reset(this.document.state.project);
  }

  private advance(ticks: number): void {
    this.playhead = this.ticksRequested += ticks;
    this.send(
      (runner) => runner.advance(ticks, this.state.slicePlane),
      (progress) => this.receive(progress),
    );
  }

  private receive({ moments, slice }: Progress): void {
    const { latest: before, project, settings } = this.state;
    if (!project) return;
    for (const moment of moments) this.recording.add(moment);
    const { frame, mission } = moments[moments.length - 1];
    const news = moments.flatMap((moment) => moment.frame.events);
    const earlier = before?.events ?? [];
    const events = news.length > 0 ? earlier.concat(news) : earlier;
    const latest = {
      project,
      settings,
      ticks: frame.tick,
      buildings: frame.buildings,
      mission,
      events,
    };
    const follows = this.playhead === this.ticksRequested;
    this.setState({ latest, slice, ...(follows && this.putOnStage(frame.tick, latest)) });

    if (!this.fastForward) return;
    const { tick, pauses } = this.fastForward;
    const ticksLeft = tick - this.ticksRequested;
    if (ticksLeft > 0) return this.advance(Math.min(FAST_FORWARD_TICKS, ticksLeft));
    this.fastForward = null;
    if (pauses) this.pause();
    else this.resume();
  }

  private moveTo(tick: number): void {
    this.playhead = clamp(tick, 0, this.ticksRequested);
    const { frame, latest } = this.state;
    if (!frame || !latest || this.recording.tickNear(this.playhead) === frame.tick) return;
    this.setState(this.putOnStage(this.playhead, latest));
  }

  /** Puts the parts where they were at the tick, and gives the state that goes with them. */
  private putOnStage(tick: number, latest: RunRecord): Partial<PlayState> {
    const { info, frame: shown, events } = this.state;
    const { frame, mission } = this.recording.seek(shown?.tick ?? -1, tick);
    this.stage.applyPoses(info?.partIds ?? [], frame.parts);
    const count = latest.events.findLastIndex((event) => event.tick < frame.tick) + 1;
    // The same list while nothing has happened, so that panels do not render again.
    return {
      frame,
      mission,
      events: count === events.length ? events : latest.events.slice(0, count),
    };
  }
}
