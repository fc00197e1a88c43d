import type { z } from 'zod';
import type { Setting } from '../../../shared/project/parameters';
import type { MissionStatus } from '../../../shared/playtest/mission/referee';
import type { PlayedRun } from '../../../shared/playtest/proposeScenario';
import type { Project } from '../../../shared/project/project';
import type { Action, ACTION_SCHEMAS, Scenario } from '../../../shared/project/schema';
import type { FireSlice, Frame, RunInfo, SimEvent, SlicePlane } from '../../../shared/simulation';

/** What a run is made from. Live input adds to its actions, so the same script replays it. */
export type Script = Pick<Scenario, 'seed' | 'actions' | 'viewpoint' | 'route'> & {
  /** The run pauses here, in seconds; null runs on. */
  readonly duration: number | null;
  /** Of the scenario that it was made from, if it was. */
  readonly id?: string;
  readonly name?: string;
};

/** A run as far as it has gone, whichever moment of it is shown. */
export interface RunRecord extends Omit<PlayedRun, 'seed' | 'actions' | 'viewpoint' | 'route'> {
  readonly project: Project;
  /** The values that it tried in place of the project's own. */
  readonly settings: readonly Setting[];
}

export interface PlayState {
  readonly phase: 'editing' | 'starting' | 'running' | 'paused';
  /** A multiple of real time. */
  readonly speed: number;
  /** The scenario that Play starts; null for free play. */
  readonly scenarioId: string | null;
  /** The latest run's script, which outlasts Stop so that it can be replayed. */
  readonly script: Script | null;
  /** The latest run and the one before it. Both outlast Stop. */
  readonly latest: RunRecord | null;
  readonly previous: RunRecord | null;
  /** The project as it was when the run started, with `settings` applied. */
  readonly project: Project | null;
  /** The values that a replay from a sweep tries in place of the project's. */
  readonly settings: readonly Setting[];
  readonly info: RunInfo | null;
  /** The frame that is shown: the newest, or an earlier one from the recording. */
  readonly frame: Frame | null;
  /** The run's events up to the frame that is shown. */
  readonly events: readonly SimEvent[];
  readonly mission: MissionStatus | null;
  /** Charges that have been placed, and wait for the plunger. */
  readonly wired: readonly Action[];
  /** The tick of the latest input, or to which the run was fast-forwarded. Frames may be behind it. */
  readonly actedTick: number;
  /** The hash of the run up to its newest tick. Known only while paused. */
  readonly hash: string | null;
  /** Where the fire's cells are being inspected. It outlasts Stop. */
  readonly slicePlane: SlicePlane | null;
  /** The cells on `slicePlane` at the newest tick. Slices are not recorded. */
  readonly slice: FireSlice | null;
}

export const NO_RUN = {
  project: null,
  settings: [],
  info: null,
  frame: null,
  events: [],
  mission: null,
  wired: [],
  actedTick: 0,
  hash: null,
  slice: null,
} as const;

export const NOT_PLAYED: PlayState = {
  ...NO_RUN,
  phase: 'editing',
  speed: 1,
  scenarioId: null,
  script: null,
  latest: null,
  previous: null,
  slicePlane: null,
};

/** True while an earlier moment than the run's newest is shown. */
export function isRewound({ frame, latest }: PlayState): boolean {
  return frame !== null && latest !== null && frame.tick < latest.ticks;
}

/** An action before its time and its defaults are filled in. */
export type ActionInput = z.input<(typeof ACTION_SCHEMAS)[keyof typeof ACTION_SCHEMAS]>;

/** The tick in which each action that was made by hand was placed, which a fuse puts before its own. */
export const placedTicks = new WeakMap<Action, number>();
