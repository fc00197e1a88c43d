import { add, ZERO, type Vec3 } from '../../../shared/geometry/vec3';
import { DRAG_PIXELS, type Editor } from '../../editor';
import { typingField } from '../../ui';
import { footState } from './footState';
import { handsOf } from './hands';
import { walkerOf } from './walker';

const DEGREES_PER_PIXEL = 0.18;
/** Degrees for each press of an arrow, or each repeat. */
const ARROW_TURN = 5;

/** Keys go by position, so that they also work on AZERTY. */
const HEADINGS = new Map<string, Vec3>([
  ['KeyW', [0, 0, -1]],
  ['KeyS', [0, 0, 1]],
  ['KeyA', [-1, 0, 0]],
  ['KeyD', [1, 0, 0]],
]);
const TURNS = new Map<string, readonly [yaw: number, pitch: number]>([
  ['ArrowLeft', [ARROW_TURN, 0]],
  ['ArrowRight', [-ARROW_TURN, 0]],
  ['ArrowUp', [0, ARROW_TURN]],
  ['ArrowDown', [0, -ARROW_TURN]],
]);
const DEEDS = new Map<string, 'press' | 'throwCharge' | 'swingDoor'>([
  ['KeyE', 'press'],
  ['KeyQ', 'throwCharge'],
  ['KeyF', 'swingDoor'],
]);

function listenToKeys(editor: Editor, options: AddEventListenerOptions): void {
  const held = new Set<string>();
  function steer(running: boolean): void {
    const heading = [...held].map((code) => HEADINGS.get(code) ?? ZERO).reduce(add, ZERO);
    walkerOf(editor).steer(heading, running);
  }

  function onDown(event: KeyboardEvent): void {
    const { code, shiftKey, repeat } = event;
    const isElsewhere =
      typingField() || editor.dialogs.isOpen || document.activeElement?.closest('[role=menu]');
    if (isElsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'Shift') return steer(true);
    const [turn, deed] = [TURNS.get(code), DEEDS.get(code)];
    if (!turn && !deed && !HEADINGS.has(code)) return;
    event.preventDefault();
    event.stopPropagation();
    if (turn) return walkerOf(editor).turn(...turn);
    if (deed) return repeat ? undefined : handsOf(editor)[deed]();
    held.add(code);
    steer(shiftKey);
  }

  function onUp({ code, key, shiftKey }: KeyboardEvent): void {
    if (DEEDS.get(code) === 'press') handsOf(editor).release();
    if (held.delete(code) || key === 'Shift') steer(shiftKey);
  }

  function onBlur({ target }: FocusEvent): void {
    if (target !== window) return;
    held.clear();
    steer(false);
    handsOf(editor).drop();
  }

  window.addEventListener('keydown', onDown, options);
  window.addEventListener('keyup', onUp, options);
  window.addEventListener('blur', onBlur, options);
}

/** A click captures the mouse. Until then, or if the browser refuses, dragging looks around. */
function listenToMouse(editor: Editor, options: AddEventListenerOptions): void {
  const hands = handsOf(editor);
  let isRefused = false;
  let drag: { x: number; y: number; pixels: number } | null = null;

  /** Takes the viewport's events before its camera and tools see them. */
  function on<Type extends 'pointerdown' | 'pointermove' | 'pointerup' | 'wheel'>(
    type: Type,
    handle: (event: WindowEventMap[Type], surface: HTMLElement) => void,
  ): void {
    function listener(event: WindowEventMap[Type]): void {
      const { target } = event;
      const surface = target instanceof Element && target.closest<HTMLElement>('.surface');
      if (!surface) return;
      event.stopPropagation();
      handle(event, surface);
    }
    window.addEventListener(type, listener, { ...options, passive: false });
  }

  function look(dx: number, dy: number): void {
    walkerOf(editor).turn(-dx * DEGREES_PER_PIXEL, -dy * DEGREES_PER_PIXEL);
  }

  async function capture(surface: HTMLElement): Promise<void> {
    try {
      await surface.requestPointerLock();
    } catch {
      isRefused = true;
      editor.notify('The browser did not hand over the mouse. Drag to look, and click to act.');
    }
  }

  function press(button: number): void {
    if (button === 0) hands.press();
    if (button === 2) hands.throwCharge();
  }

  on('pointerdown', ({ button, clientX, clientY, pointerId }, surface) => {
    surface.focus();
    if (document.pointerLockElement) return press(button);
    surface.setPointerCapture(pointerId);
    drag = { x: clientX, y: clientY, pixels: 0 };
  });
  on('pointermove', ({ movementX, movementY, clientX: x, clientY: y }) => {
    if (document.pointerLockElement) return look(movementX, movementY);
    if (!drag) return;
    look(x - drag.x, y - drag.y);
    drag = { x, y, pixels: drag.pixels + Math.hypot(x - drag.x, y - drag.y) };
  });
  on('pointerup', ({ button }, surface) => {
    const isClick = drag !== null && drag.pixels < DRAG_PIXELS;
    drag = null;
    if (isClick && !isRefused) return void capture(surface);
    if (isClick) press(button);
    if (isClick || document.pointerLockElement) hands.release();
  });
  on('wheel', (event) => event.preventDefault());
}

/** Gives the player the keyboard and the mouse for as long as the camera is their eyes. */
export function attachControls(editor: Editor): void {
  let listening: AbortController | null = null;
  const freeMouse = (): void => void (document.pointerLockElement && document.exitPointerLock());
  editor.dialogs.subscribe(freeMouse);
  footState(editor).subscribe(({ firstPerson }, previous) => {
    if (firstPerson === previous.firstPerson) return;
    listening?.abort();
    if (!firstPerson) return freeMouse();
    listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    listenToKeys(editor, options);
    listenToMouse(editor, options);
  });
}
