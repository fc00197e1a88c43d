import type { ReactElement } from 'react';
import { stanceAt } from '../../../shared/playtest/onFoot/route';
import { hookFor, sessionState, type Editor } from '../../editor';
import { Modal } from '../../ui';
import { chooseOutput, saveBytes } from '../files';
import { isFirstPerson, throughEyes } from '../foot';
import { savedView, type View } from './cameras';
import { runToFilm, type FilmedRun } from './filmedRun';
import { chosenCamera, shotSettings } from './shotSettings';
import { takeStill } from './still';
import { takeVideo } from './video';

const progressState = sessionState({ share: 0 });
const useProgress = hookFor(progressState);

function Filming({ cancel }: { cancel: () => void }): ReactElement {
  const { share } = useProgress();
  return (
    <Modal title="Making the video" onDismiss={cancel}>
      <progress className="filming" aria-label="Video" value={share} />
      <footer>
        <button onClick={cancel}>Cancel</button>
      </footer>
    </Modal>
  );
}

/** The still is taken first, so that a run does not move on while the file is named. */
export async function saveStill(editor: Editor): Promise<void> {
  const { width, height } = shotSettings(editor).state;
  const still = await takeStill(editor, { camera: chosenCamera(editor), width, height });
  const target = await chooseOutput(editor, 'Save a still', ['.png']);
  if (target !== null) await saveBytes(editor, target, still);
}

/** In first person, the viewport's camera goes where the player goes. */
function viewsOf(editor: Editor, { script: { route } }: FilmedRun): (tick: number) => View {
  const id = chosenCamera(editor);
  if (id === undefined && route && isFirstPerson(editor))
    return (tick) => throughEyes(stanceAt(route, tick));
  const view = id === undefined ? editor.camera.state : savedView(editor.project, id);
  return () => view;
}

export async function saveVideo(editor: Editor): Promise<void> {
  if (editor.play.state.phase === 'running') editor.play.pause();
  const target = await chooseOutput(editor, 'Save a video', ['.webm']);
  const run = runToFilm(editor);
  if (target === null || !run) return;
  const filming = new AbortController();
  progressState(editor).reset();
  void editor.dialogs
    .show((close) => <Filming cancel={() => close(null)} />)
    .then(() => filming.abort());
  try {
    const video = await takeVideo(editor, {
      ...shotSettings(editor).state,
      run,
      viewAt: viewsOf(editor, run),
      onProgress: (share) => progressState(editor).setState({ share }),
      signal: filming.signal,
    });
    if (video) await saveBytes(editor, target, video);
  } finally {
    if (!filming.signal.aborted) editor.dialogs.state.dismiss?.();
  }
}
