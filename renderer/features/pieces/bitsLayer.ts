import { bitsIn } from '../../../shared/playtest/frameRows';
import type { Editor, Layer } from '../../editor';
import { appearanceOf, batchLayer, SolidBatches } from '../../viewport';

export function bitsLayer(editor: Editor): Layer {
  const batches = new SolidBatches();

  function redraw(): void {
    const { frame, project } = editor.play.state;

    if (!frame || !project) return;
    bitsIn(frame.pieces.bits, project).forEach(({ piece, fixture, pose, burnt }, i) => {
      batches.set(i, {
        ...appearanceOf(editor.project, piece),
        shaped: fixture,
        pose,
        size: fixture.size,
        burnt,
      });
    });
  }

  return batchLayer([batches], () => [editor.play.state.frame], redraw);
}
