import { add, length, scale, ZERO, type Vec3 } from '../../../shared/geometry/vec3';
import {
  orbited,
  panned,
  slid,
  turned,
  zoomed,
  type Camera,
  type Editor,
  type ScreenPoint,
} from '../../editor';

const DEGREES_PER_PIXEL = 0.3;
const FLY_METRES_PER_SECOND = 8;
const SPRINT = 3;
/** Seconds. After a stall, the camera goes on from where it was and does not leap. */
const LONGEST_FRAME = 0.25;
const ZOOM_PER_PIXEL = 0.0015;
/** A trackpad's pinch arrives as a wheel event with Ctrl held, in much smaller steps. */
const PINCH_PER_PIXEL = 0.01;
const PIXELS_PER_LINE = 33;

/** By position on the keyboard, so that they also work on AZERTY. */
const FLY_KEYS = new Map<string, Vec3>([
  ['KeyW', [0, 0, -1]],
  ['KeyS', [0, 0, 1]],
  ['KeyA', [-1, 0, 0]],
  ['KeyD', [1, 0, 0]],
  ['KeyE', [0, 1, 0]],
  ['KeyQ', [0, -1, 0]],
]);

/** A drag that moves the camera. `end` says whether it moved at all. */
export interface Navigation {
  move(dx: number, dy: number): void;
  end(): boolean;
}

function dragging(
  editor: Editor,
  change: (camera: Camera, dx: number, dy: number) => Camera,
): Navigation {
  let travelled = 0;
  return {
    move(dx, dy) {
      travelled += Math.abs(dx) + Math.abs(dy);
      editor.camera.setState((camera) => change(camera, dx, dy));
    },
    end: () => travelled > 3,
  };
}

/**
 * Calls `travel` each frame with the sum of the held fly keys, along the camera's own axes, and the
 * seconds since the last call. Until the returned function is called, those keys are not shortcuts.
 */
function followFlyKeys(travel: (heading: Vec3, seconds: number) => void): () => void {
  const held = new Set<string>();
  const listening = new AbortController();
  let sprinting = false;
  let lastTime = performance.now();

  function onKey(event: KeyboardEvent): void {
    sprinting = event.shiftKey;
    if (event.type === 'keyup') held.delete(event.code);
    const typing = event.target instanceof HTMLInputElement;
    if (!FLY_KEYS.has(event.code) || event.ctrlKey || event.metaKey || typing) return;
    event.stopImmediatePropagation();
    if (event.type === 'keydown') held.add(event.code);
  }

  function onFrame(): void {
    if (listening.signal.aborted) return;
    const now = performance.now();
    const heading = [...held].map((code) => FLY_KEYS.get(code) ?? ZERO).reduce(add, ZERO);
    travel(
      scale(heading, sprinting ? SPRINT : 1),
      Math.min(LONGEST_FRAME, (now - lastTime) / 1000),
    );
    lastTime = now;
    requestAnimationFrame(onFrame);
  }

  const options = { capture: true, signal: listening.signal };
  window.addEventListener('keydown', onKey, options);
  window.addEventListener('keyup', onKey, options);
  window.addEventListener('blur', () => held.clear(), { signal: listening.signal });
  requestAnimationFrame(onFrame);
  return () => listening.abort();
}

function lookedAround(camera: Camera, dx: number, dy: number): Camera {
  return turned(camera, -dx * DEGREES_PER_PIXEL * 0.6, -dy * DEGREES_PER_PIXEL * 0.6);
}

function flying(editor: Editor): Navigation {
  const look = dragging(editor, lookedAround);
  let flew = false;
  const stopFollowing = followFlyKeys((heading, seconds) => {
    if (length(heading) === 0) return;
    editor.camera.setState((camera) =>
      slid(camera, scale(heading, FLY_METRES_PER_SECOND * seconds)),
    );
    flew = true;
  });
  return {
    move: look.move,
    end() {
      stopFollowing();
      return look.end() || flew;
    },
  };
}

function cancelAltRelease(event: KeyboardEvent): void {
  if (event.key !== 'Alt') return;
  event.preventDefault();
  window.removeEventListener('keyup', cancelAltRelease, true);
}

/** Windows focuses the menu bar when Alt is let go, even after it has moved the camera. */
function keepFocusAfterAlt({ altKey }: MouseEvent): void {
  if (altKey) window.addEventListener('keyup', cancelAltRelease, true);
}

/** Null when the press belongs to the current tool. Alt stands in for the middle button. */
export function beginNavigation(editor: Editor, event: PointerEvent): Navigation | null {
  keepFocusAfterAlt(event);
  if (event.button === 2) return flying(editor);
  if (event.button !== 1 && !event.altKey) return null;
  if (event.shiftKey) return dragging(editor, panned);
  return dragging(editor, (camera, dx, dy) =>
    orbited(camera, -dx * DEGREES_PER_PIXEL, -dy * DEGREES_PER_PIXEL),
  );
}

export function wheel(editor: Editor, event: WheelEvent, at: ScreenPoint): void {
  keepFocusAfterAlt(event);
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
  const [dx, dy] = [event.deltaX * pixels, event.deltaY * pixels];
  editor.camera.setState((camera) => {
    if (event.shiftKey) return panned(camera, -dx, -dy);
    if (event.altKey) return orbited(camera, dx * DEGREES_PER_PIXEL, dy * DEGREES_PER_PIXEL);
    return zoomed(camera, Math.exp(dy * (event.ctrlKey ? PINCH_PER_PIXEL : ZOOM_PER_PIXEL)), at);
  });
}
