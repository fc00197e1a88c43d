import type { Setting } from '../../../shared/project/parameters';
import { tickAt, TICKS_PER_SECOND } from '../../../shared/simulation';
import { isEditing, type Editor, type Script } from '../../editor';
import { chosenScript } from '../play';

export interface FilmedRun {
  readonly script: Script;
  readonly settings: readonly Setting[];
  readonly ticks: number;
}

/** The run in Play as far as it has gone; while editing, the chosen scenario, or else the latest run. */
export function runToFilm(editor: Editor): FilmedRun | null {
  const { script, latest } = editor.play.state;
  const chosen = chosenScript(editor);
  const run =
    isEditing(editor) && chosen.duration !== null
      ? { script: chosen, settings: [], ticks: tickAt(chosen.duration) }
      : script && latest && { script, settings: latest.settings, ticks: latest.ticks };
  return run && run.ticks > 0 ? run : null;
}

/**
 * Plays the run again by stepping, and stops at each frame of a video until the next is asked for.
 * It gives the frame's tick. Afterwards the latest run is as long as `run`, and can still be saved.
 */
export async function* framesOf(
  editor: Editor,
  { script, settings, ticks }: FilmedRun,
  framesPerSecond: number,
): AsyncGenerator<number> {
  const { play } = editor;
  const wasEditing = isEditing(editor);
  const interrupted = new Error('The run stopped before the video was finished.');
  play.start(script, settings, 0);
  const { recording } = play;
  try {
    for (let tick = 0; tick < ticks; tick += TICKS_PER_SECOND / framesPerSecond) {
      if (play.recording !== recording || !(await play.stepTo(tick))) throw interrupted;
      yield tick;
    }
    await play.stepTo(ticks);
  } finally {
    if (play.recording === recording && !isEditing(editor)) {
      const isWhole = play.nextTick() === ticks;
      // A scenario is in the project, so nothing is lost by leaving it unfinished.
      if (wasEditing && (isWhole || script === chosenScript(editor))) play.stop();
      else if (isWhole) play.pause();
      else play.start(script, settings, ticks);
    }
  }
}
