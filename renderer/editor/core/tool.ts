import type { FunctionComponent } from 'react';
import type { Placed } from '../../../shared/geometry/solid';
import type { Vec3 } from '../../../shared/geometry/vec3';
import type { Camera, Ray, ScreenPoint } from '../state/camera';
import type { Editor } from './editor';

/** Where the pointer is in an editor's viewport, and which keys are held. */
export interface Pointer {
  readonly editor: Editor;
  readonly at: ScreenPoint;
  readonly ray: Ray;
  readonly camera: Camera;
  readonly shift: boolean;
  /** Ctrl, or Cmd on macOS. */
  readonly mod: boolean;
  /** The gizmo handle that was pressed, if any. */
  readonly handle: string | null;
}

/** What follows a press: a click if the pointer stays put, and otherwise moves and an end. */
export interface Gesture {
  click?(pointer: Pointer): void;
  move?(pointer: Pointer): void;
  end?(pointer: Pointer): void;
}

/**
 * A tool keeps what it shows in `editor.feedback` and its edits in a transaction. Both are cleared
 * for it when a gesture is cancelled, so it has no clean-up of its own.
 */
export interface Tool {
  /** One line for the status bar. */
  readonly hint: string;
  /** True if it places things: `placeYaw` turns them, and Escape puts the tool away. */
  readonly places?: boolean;
  /** True if every link is drawn while it is the editing tool. */
  readonly showsLinks?: boolean;
  /** Its gizmo: SVG drawn over the viewport. */
  readonly handles?: FunctionComponent;
  hover?(pointer: Pointer): void;
  press(pointer: Pointer): Gesture;
}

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
