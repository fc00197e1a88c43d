import { create } from 'zustand';
import type { Project } from '../../shared/project/project';
import type { Action, Scenario } from '../../shared/project/schema';
import type { SimEvent } from '../../shared/simulation/events';
import type { Frame, RunInfo } from '../../shared/simulation/frame';

/** What a run is made from. Live input adds to its actions, so the same script replays it. */
export type Script = Pick<Scenario, 'seed' | 'actions' | 'viewpoint'> & {
  /** The run pauses here, in seconds; null runs on. */
  readonly duration: number | null;
};

export interface PlayState {
  readonly phase: 'editing' | 'starting' | 'running' | 'paused';
  /** Times real time. */
  readonly speed: number;
  /** The scenario that Play starts; null for free play. */
  readonly scenarioId: string | null;
  /** The latest run's script, which outlasts Stop so that it can be replayed. */
  readonly script: Script | null;
  /** The project as it was when the run started. */
  readonly project: Project | null;
  readonly info: RunInfo | null;
  readonly frame: Frame | null;
  readonly events: readonly SimEvent[];
  /** Of the run up to the current tick. Known only while paused. */
  readonly hash: string | null;
}

export const NO_RUN = { project: null, info: null, frame: null, events: [], hash: null } as const;

export const usePlay = create<PlayState>(() => ({
  ...NO_RUN,
  phase: 'editing',
  speed: 1,
  scenarioId: null,
  script: null,
}));

export function isEditing(): boolean {
  return usePlay.getState().phase === 'editing';
}

export function scriptActions(): readonly Action[] {
  return usePlay.getState().script?.actions ?? [];
}
