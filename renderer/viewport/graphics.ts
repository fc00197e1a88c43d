import { hookFor, sessionState, type Editor } from '../editor';

/** The time that the driver is given to come back. */
const RESTORE_MILLISECONDS = 1000;
/** A driver that keeps failing is tried less and less often. */
const LONGEST_WAIT_MILLISECONDS = 30_000;

/** The viewport makes a new canvas, and so a new WebGL context, for each generation. */
const graphicsState = sessionState<{ generation: number }>({ generation: 0 });
export const useGraphics = hookFor(graphicsState);

function restartViewport(editor: Editor): void {
  graphicsState(editor).setState(({ generation }) => ({ generation: generation + 1 }));
}

/** Starts the viewport afresh when the graphics driver takes its context away. */
export function watchGraphics(editor: Editor): void {
  let wait = RESTORE_MILLISECONDS;
  function onLost({ target }: Event): void {
    // A canvas that is being replaced gives its context up on purpose.
    if (!(target instanceof Element) || !target.closest('.surface')) return;
    editor.notify(
      'The graphics driver was reset, so the viewport is restarting. The project is intact.',
      'error',
    );
    setTimeout(() => restartViewport(editor), wait);
    wait = Math.min(2 * wait, LONGEST_WAIT_MILLISECONDS);
  }
  // The event does not bubble, but it can be caught on its way down.
  document.addEventListener('webglcontextlost', onLost, true);
}
