import { create } from 'zustand';
import { KIT, type KitEntry } from '../../shared/authoring/kit';
import type { Placed } from '../../shared/geometry/solid';
import type { Vec3 } from '../../shared/geometry/vec3';
import type { ConnectionType } from '../../shared/project/schema';
import type { ScreenPoint } from '../viewport/camera/camera';
import type { Tool } from './tool';

export type EditToolId = 'select' | 'move' | 'rotate' | 'resize' | 'place' | 'link';
export type PlayToolId = 'dynamite' | 'shoot' | 'torch' | 'water' | 'oil' | 'door';

export interface ToolSettings {
  readonly tool: EditToolId;
  readonly playTool: PlayToolId;
  /** A feature's own tool, such as picking a target. It has the pointer until Escape or another tool. */
  readonly borrowed: Tool | null;
  readonly kitEntry: KitEntry;
  /** Degrees that the part being placed is turned by. */
  readonly placeYaw: number;
  readonly linkType: ConnectionType;
  readonly sticks: number;
  readonly fuseSeconds: number;
}

export const useTools = create<ToolSettings>(() => ({
  tool: 'move',
  playTool: 'dynamite',
  borrowed: null,
  kitEntry: KIT[0],
  placeYaw: 0,
  linkType: 'STRUCTURAL',
  sticks: 1,
  fuseSeconds: 1,
}));

/** What the current tool shows while it is used. */
export interface Feedback {
  readonly hoveredPart: string | null;
  readonly hoveredLink: string | null;
  readonly ghosts: readonly Placed[];
  readonly marquee: readonly [ScreenPoint, ScreenPoint] | null;
  /** The part that a link is being drawn from, and where its loose end is. */
  readonly pendingLink: { readonly from: string; readonly to: Vec3 } | null;
  /** The sphere that a play tool would act on. */
  readonly reach: { readonly centre: Vec3; readonly radius: number } | null;
  readonly trail: readonly Vec3[];
  /** A measurement beside the pointer. */
  readonly readout: { readonly at: ScreenPoint; readonly text: string } | null;
}

export const NO_FEEDBACK: Feedback = {
  hoveredPart: null,
  hoveredLink: null,
  ghosts: [],
  marquee: null,
  pendingLink: null,
  reach: null,
  trail: [],
  readout: null,
};

export const useFeedback = create<Feedback>(() => NO_FEEDBACK);
