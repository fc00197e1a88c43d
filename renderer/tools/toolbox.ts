import { usePlay } from '../play/playStore';
import { cancelTransaction } from '../stores/document';
import { notifyError } from '../stores/notices';
import { pixelsBetween } from '../viewport/picking';
import { linkTool } from './link/linkTool';
import { placeTool } from './place/placeTool';
import { PLAY_TOOLS } from './play/playTools';
import { selectTool } from './select/selectTool';
import type { Gesture, Pointer, Tool } from './tool';
import { NO_FEEDBACK, useFeedback, useTools, type EditToolId } from './toolStore';
import { moveTool } from './transform/moveTool';
import { resizeTool } from './transform/resizeTool';
import { rotateTool } from './transform/rotateTool';

const EDIT_TOOLS: Record<EditToolId, Tool> = {
  select: selectTool,
  move: moveTool,
  rotate: rotateTool,
  resize: resizeTool,
  place: placeTool,
  link: linkTool,
};

/** A press that travels less than this is a click. */
const DRAG_PIXELS = 4;

let pressed: { readonly gesture: Gesture; readonly start: Pointer; dragging: boolean } | null =
  null;
let lastHover: Pointer | null = null;

export function activeTool(): Tool {
  const { tool, playTool, borrowed } = useTools.getState();
  if (borrowed) return borrowed;
  return usePlay.getState().phase === 'editing' ? EDIT_TOOLS[tool] : PLAY_TOOLS[playTool];
}

/** True in the middle of a drag, or between the two clicks that draw a link. */
export function gestureUnderWay(): boolean {
  return pressed !== null || useFeedback.getState().pendingLink !== null;
}

/** Leaves the project and its history as they were before the press. */
export function cancelGesture(): void {
  pressed = null;
  cancelTransaction();
  useFeedback.setState(NO_FEEDBACK);
}

function guarded(handle: (pointer: Pointer) => void): (pointer: Pointer) => void {
  return (pointer) => {
    try {
      handle(pointer);
    } catch (error) {
      cancelGesture();
      notifyError(error);
    }
  };
}

export const pointerDown = guarded((pointer) => {
  pressed = { gesture: activeTool().press(pointer), start: pointer, dragging: false };
});

export const pointerMove = guarded((pointer) => {
  lastHover = pointer;
  if (!pressed) return activeTool().hover(pointer);
  pressed.dragging ||= pixelsBetween(pressed.start.at, pointer.at) >= DRAG_PIXELS;
  if (pressed.dragging) pressed.gesture.move?.(pointer);
});

export const pointerUp = guarded((pointer) => {
  if (!pressed) return;
  const { gesture, dragging } = pressed;
  pressed = null;
  if (dragging) gesture.end?.(pointer);
  else gesture.click?.(pointer);
  // A transaction that the gesture opened but did not commit must not outlive it.
  cancelTransaction();
  useFeedback.setState({ marquee: null, readout: null, trail: [], ghosts: [] });
});

export function pointerLeave(): void {
  lastHover = null;
  if (!pressed) useFeedback.setState(({ pendingLink }) => ({ ...NO_FEEDBACK, pendingLink }));
}

useTools.subscribe((settings, previous) => {
  const switched = settings.tool !== previous.tool || settings.playTool !== previous.playTool;
  if (switched || settings.borrowed !== previous.borrowed) cancelGesture();
  // Shows the new tool's ghost at once, without waiting for the pointer to move.
  if (lastHover && !pressed) pointerMove(lastHover);
});

usePlay.subscribe((play, previous) => {
  if ((play.phase === 'editing') === (previous.phase === 'editing')) return;
  cancelGesture();
  useTools.setState({ borrowed: null });
});
