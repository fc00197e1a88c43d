import type { Editor, Layer } from '../../editor';
import { appearanceOf, SolidBatches, whenChanged } from '../../viewport';
import { bitsIn } from './frames/bitsIn';

export function bitsLayer(editor: Editor): Layer {
  const batches = new SolidBatches();

  function redraw(): void {
    const { frame, project } = editor.play.state;
    batches.clear();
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

  return {
    objects: [batches.object],
    update: whenChanged(() => [editor.play.state.frame], redraw),
    dispose: () => batches.dispose(),
  };
}
