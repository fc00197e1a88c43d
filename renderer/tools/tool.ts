import type { Camera, Ray, ScreenPoint } from '../viewport/camera/camera';

export interface Pointer {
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
 * A tool keeps its passing state in `useFeedback` and its edits in a transaction. Both are cleared
 * for it when a gesture is cancelled, so it has no clean-up of its own.
 */
export interface Tool {
  /** One line for the status bar. */
  readonly hint: string;
  /** True if what it places is turned by `placeYaw`. */
  readonly turnable?: boolean;
  hover(pointer: Pointer): void;
  press(pointer: Pointer): Gesture;
}
