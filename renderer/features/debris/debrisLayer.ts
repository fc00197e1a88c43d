import { fragmentShapesOf } from '../../../shared/simulation';
import { usePlay } from '../../play/playStore';
import { SolidBatches } from '../../viewport/drawing/solidBatches';
import { stage } from '../../viewport/stage';
import { appearanceOf } from '../../viewport/layers/appearance';
import { whenChanged, type Layer } from '../../viewport/layers/layer';
import { fragmentsIn } from './fragmentsIn';

export function debrisLayer(): Layer {
  const batches = new SolidBatches();

  function redraw(): void {
    const { frame, info, project } = usePlay.getState();
    batches.clear();
    if (!frame || !info || !project) return;
    const shapes = [...fragmentShapesOf(project).values()];
    fragmentsIn(frame.fragments).forEach(({ shape, part, pose, size, opacity, burnt }, i) => {
      const source = stage.get(info.partIds[part]);
      if (!source) return;
      const appearance = appearanceOf(source.part);
      batches.set(i, {
        ...appearance,
        shaped: { shape: 'convex', points: shapes[shape].points },
        pose,
        size,
        opacity: appearance.opacity * opacity,
        burnt,
      });
    });
  }

  return {
    objects: [batches.object],
    update: whenChanged(() => [usePlay.getState().frame], redraw),
    dispose: () => batches.dispose(),
  };
}
