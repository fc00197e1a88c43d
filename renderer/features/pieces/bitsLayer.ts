import { usePlay } from '../../play/playStore';
import { SolidBatches } from '../../viewport/drawing/solidBatches';
import { appearanceOf } from '../../viewport/layers/appearance';
import { whenChanged, type Layer } from '../../viewport/layers/layer';
import { bitsIn } from './bitsIn';

export function bitsLayer(): Layer {
  const batches = new SolidBatches();

  function redraw(): void {
    const { frame, project } = usePlay.getState();
    batches.clear();
    if (!frame || !project) return;
    bitsIn(frame.pieces.bits, project).forEach(({ piece, fixture, pose, burnt }, i) => {
      batches.set(i, { ...appearanceOf(piece), shaped: fixture, pose, size: fixture.size, burnt });
    });
  }

  return {
    objects: [batches.object],
    update: whenChanged(() => [usePlay.getState().frame], redraw),
    dispose: () => batches.dispose(),
  };
}
