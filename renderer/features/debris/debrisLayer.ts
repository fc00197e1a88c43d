import type { Vec3 } from '../../../shared/geometry/vec3';
import { fragmentShape } from '../../../shared/simulation/debris/fragmentShapes';
import { FRAGMENT_FIELD, FRAGMENT_STRIDE } from '../../../shared/simulation/frame';
import { usePlay } from '../../play/playStore';
import { SolidBatches } from '../../viewport/drawing/solidBatches';
import { stage } from '../../viewport/stage';
import { appearanceOf } from '../../viewport/layers/appearance';
import { whenChanged, type Layer } from '../../viewport/layers/layer';

export function debrisLayer(): Layer {
  const batches = new SolidBatches();

  function redraw(): void {
    const { frame, info } = usePlay.getState();
    batches.clear();
    if (!frame || !info) return;
    const values = frame.fragments;
    const vectorAt = (at: number): Vec3 => [values[at], values[at + 1], values[at + 2]];
    for (let at = 0; at < values.length; at += FRAGMENT_STRIDE) {
      const source = stage.get(info.partIds[values[at + FRAGMENT_FIELD.part]]);
      if (!source) continue;
      const appearance = appearanceOf(source.part);
      const rotation = at + FRAGMENT_FIELD.rotation;
      batches.set(at, {
        ...appearance,
        shaped: {
          shape: 'convex',
          points: fragmentShape(info.debrisShapes[values[at + FRAGMENT_FIELD.shape]]).points,
        },
        pose: {
          position: vectorAt(at + FRAGMENT_FIELD.position),
          rotation: [...vectorAt(rotation), values[rotation + 3]],
        },
        size: vectorAt(at + FRAGMENT_FIELD.size),
        opacity: appearance.opacity * values[at + FRAGMENT_FIELD.opacity],
        burnt: values[at + FRAGMENT_FIELD.burnt],
      });
    }
  }

  return {
    objects: [batches.object],
    update: whenChanged(() => [usePlay.getState().frame], redraw),
    dispose: () => batches.dispose(),
  };
}
