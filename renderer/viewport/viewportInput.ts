import { rayThrough, type Editor, type Pointer, type ScreenPoint } from '../editor';
import { beginNavigation, wheel, type Navigation } from './input/navigation';

/** Sends the element's pointer to the camera or the current tool, until the returned function is called. */
export function listenToViewport(editor: Editor, element: HTMLElement): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  let navigation: Navigation | null = null;
  let previous: ScreenPoint = [0, 0];

  function pointerOf(event: MouseEvent): Pointer {
    const { left, top } = element.getBoundingClientRect();
    const at: ScreenPoint = [event.clientX - left, event.clientY - top];
    const camera = editor.camera.state;
    const handle =
      event.target instanceof Element
        ? (event.target.closest('[data-handle]')?.getAttribute('data-handle') ?? null)
        : null;
    return {
      editor,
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
    navigation = beginNavigation(editor, event);
    if (!navigation && event.button === 0) editor.tools.pointerDown(pointerOf(event));
  }

  function onMove(event: PointerEvent): void {
    if (navigation) navigation.move(event.clientX - previous[0], event.clientY - previous[1]);
    // A right click in the middle of a drag cancels it, as in Godot.
    else if (event.buttons & 2 && editor.tools.gestureUnderWay()) editor.tools.cancelGesture();
    else editor.tools.pointerMove(pointerOf(event));
    previous = [event.clientX, event.clientY];
  }

  function onUp(event: PointerEvent): void {
    if (!navigation) return editor.tools.pointerUp(pointerOf(event));
    const moved = navigation.end();
    navigation = null;
    if (event.button !== 2 || moved) return;
    for (const feature of editor.features) feature.contextMenu?.(pointerOf(event));
  }

  function abandon(): void {
    navigation?.end();
    navigation = null;
    editor.tools.cancelGesture();
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault();
    wheel(editor, event, pointerOf(event).at);
  }

  const resizing = new ResizeObserver(() => {
    const { width, height } = element.getBoundingClientRect();
    if (width > 0 && height > 0) editor.camera.setState({ width, height });
  });
  resizing.observe(element);
  element.addEventListener('pointerdown', onDown, options);
  element.addEventListener('pointermove', onMove, options);
  element.addEventListener('pointerup', onUp, options);
  element.addEventListener('pointercancel', abandon, options);
  element.addEventListener('pointerleave', () => editor.tools.pointerLeave(), options);
  element.addEventListener('wheel', onWheel, { ...options, passive: false });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  // On Linux, letting go of the middle button would paste.
  element.addEventListener(
    'mouseup',
    (event) => event.button === 1 && event.preventDefault(),
    options,
  );
  window.addEventListener('blur', abandon, options);
  return () => {
    abandon();
    resizing.disconnect();
    listening.abort();
  };
}
