import { add, scale, ZERO, type Vec3 } from '../../../shared/geometry/vec3';
import { useCamera } from '../../stores/view';
import { orbited, panned, slid, turned, zoomed, type Camera, type ScreenPoint } from './camera';

const DEGREES_PER_PIXEL = 0.3;
const FLY_METRES_PER_SECOND = 8;
const SPRINT = 3;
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

function dragging(change: (camera: Camera, dx: number, dy: number) => Camera): Navigation {
  let travelled = 0;
  return {
    move(dx, dy) {
      travelled += Math.abs(dx) + Math.abs(dy);
      useCamera.setState((camera) => change(camera, dx, dy));
    },
    end: () => travelled > 3,
  };
}

function flying(): Navigation {
  const look = dragging((camera, dx, dy) =>
    turned(camera, -dx * DEGREES_PER_PIXEL * 0.6, -dy * DEGREES_PER_PIXEL * 0.6),
  );
  const held = new Set<string>();
  const listening = new AbortController();
  let sprinting = false;
  let flew = false;
  let lastTime = performance.now();

  function onKey(event: KeyboardEvent): void {
    sprinting = event.shiftKey;
    if (!FLY_KEYS.has(event.code)) return;
    // While flying, these keys are not the tool shortcuts.
    event.stopImmediatePropagation();
    if (event.type === 'keydown') held.add(event.code);
    else held.delete(event.code);
  }

  function glide(): void {
    if (listening.signal.aborted) return;
    const now = performance.now();
    const metres = (FLY_METRES_PER_SECOND * (sprinting ? SPRINT : 1) * (now - lastTime)) / 1000;
    lastTime = now;
    if (held.size > 0) {
      const heading = [...held].map((code) => FLY_KEYS.get(code) ?? ZERO).reduce(add);
      useCamera.setState((camera) => slid(camera, scale(heading, metres)));
      flew = true;
    }
    requestAnimationFrame(glide);
  }

  window.addEventListener('keydown', onKey, { capture: true, signal: listening.signal });
  window.addEventListener('keyup', onKey, { capture: true, signal: listening.signal });
  glide();
  return {
    move: look.move,
    end() {
      listening.abort();
      return look.end() || flew;
    },
  };
}

/** Null when the press belongs to the current tool. Alt stands in for the middle button. */
export function beginNavigation(event: PointerEvent): Navigation | null {
  if (event.button === 2) return flying();
  if (event.button !== 1 && !event.altKey) return null;
  if (event.shiftKey) return dragging(panned);
  return dragging((camera, dx, dy) =>
    orbited(camera, -dx * DEGREES_PER_PIXEL, -dy * DEGREES_PER_PIXEL),
  );
}

export function wheel(event: WheelEvent, at: ScreenPoint): void {
  const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_LINE;
  const [dx, dy] = [event.deltaX * pixels, event.deltaY * pixels];
  useCamera.setState((camera) => {
    if (event.shiftKey) return panned(camera, -dx, -dy);
    if (event.altKey) return orbited(camera, dx * DEGREES_PER_PIXEL, dy * DEGREES_PER_PIXEL);
    return zoomed(camera, Math.exp(dy * (event.ctrlKey ? PINCH_PER_PIXEL : ZOOM_PER_PIXEL)), at);
  });
}
