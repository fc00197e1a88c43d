import { useCamera } from '../stores/view';
import type { Pointer } from '../tools/tool';
import {
  cancelGesture,
  gestureUnderWay,
  pointerDown,
  pointerLeave,
  pointerMove,
  pointerUp,
} from '../tools/toolbox';
import { rayThrough, type ScreenPoint } from './camera/camera';
import { beginNavigation, wheel, type Navigation } from './camera/navigation';

/** Sends the element's pointer to the camera or the current tool, until the returned function is called. */
export function listenToViewport(
  element: HTMLElement,
  onContextMenu: (pointer: Pointer) => void,
): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let navigation: Navigation | null = null;
  let previous: ScreenPoint = [0, 0];

  function pointerOf(event: MouseEvent): Pointer {
    const { left, top } = element.getBoundingClientRect();
    const at: ScreenPoint = [event.clientX - left, event.clientY - top];
    const camera = useCamera.getState();
    const handle =
      event.target instanceof Element
        ? (event.target.closest('[data-handle]')?.getAttribute('data-handle') ?? null)
        : null;
    return {
      at,
      camera,
      handle,
      ray: rayThrough(camera, at),
      shift: event.shiftKey,
      mod: event.ctrlKey || event.metaKey,
    };
  }

  function onDown(event: PointerEvent): void {
    // Takes the focus first, so that a half-typed number is committed before the click acts.
    element.focus();
    element.setPointerCapture(event.pointerId);
    previous = [event.clientX, event.clientY];
    navigation?.end();
    navigation = beginNavigation(event);
    if (!navigation && event.button === 0) pointerDown(pointerOf(event));
  }

  function onMove(event: PointerEvent): void {
    if (navigation) navigation.move(event.clientX - previous[0], event.clientY - previous[1]);
    // A right click in the middle of a drag cancels it, as in Godot.
    else if (event.buttons & 2 && gestureUnderWay()) cancelGesture();
    else pointerMove(pointerOf(event));
    previous = [event.clientX, event.clientY];
  }

  function onUp(event: PointerEvent): void {
    if (!navigation) return pointerUp(pointerOf(event));
    const moved = navigation.end();
    navigation = null;
    if (event.button === 2 && !moved) onContextMenu(pointerOf(event));
  }

  function abandon(): void {
    navigation?.end();
    navigation = null;
    cancelGesture();
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    wheel(event, pointerOf(event).at);
  }

  const resizing = new ResizeObserver(() => {
    const { width, height } = element.getBoundingClientRect();
    if (width > 0 && height > 0) useCamera.setState({ width, height });
  });
  resizing.observe(element);
  element.addEventListener('pointerdown', onDown, options);
  element.addEventListener('pointermove', onMove, options);
  element.addEventListener('pointerup', onUp, options);
  element.addEventListener('pointercancel', abandon, options);
  element.addEventListener('pointerleave', pointerLeave, options);
  element.addEventListener('wheel', onWheel, { ...options, passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  window.addEventListener('blur', abandon, options);
  return () => {
    abandon();
    resizing.disconnect();
    listening.abort();
  };
}
