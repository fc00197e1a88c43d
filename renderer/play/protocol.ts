import type { Vec3 } from '../../shared/geometry/vec3';
import type { Moment } from '../../shared/playtest/recording';
import type { Action } from '../../shared/project/schema';
import type { FireSlice, RunInfo, SlicePlane } from '../../shared/simulation';

/** Every message names its run, so that a late reply to a stopped run is ignored. */
export type WorkerRequest = { readonly run: number } & (
  | {
      readonly type: 'start';
      readonly document: object;
      readonly seed: number;
      readonly actions: readonly Action[];
      readonly viewpoint?: Vec3;
    }
  | { readonly type: 'act'; readonly action: Action }
  | { readonly type: 'advance'; readonly ticks: number }
  | { readonly type: 'slice'; readonly plane: SlicePlane | null }
  | { readonly type: 'hash' }
  | { readonly type: 'stop' }
);

export type WorkerReply = { readonly run: number } & (
  | { readonly type: 'started'; readonly info: RunInfo }
  /** The last is the newest tick. The rest were passed on the way, and are for the recording. */
  | { readonly type: 'moments'; readonly moments: readonly Moment[] }
  | { readonly type: 'slice'; readonly slice: FireSlice }
  | { readonly type: 'hash'; readonly hash: string; readonly tick: number }
  | { readonly type: 'failed'; readonly message: string }
);
