import { fragmentsIn } from '../../../shared/playtest/frameRows';
import { fragmentShapesOf } from '../../../shared/simulation';
import type { Editor, Layer } from '../../editor';
import { artState, batchLayer, lookOf, SolidBatches } from '../../viewport';

export function debrisLayer(editor: Editor): Layer {
  const batches = new SolidBatches();

  function redraw(): void {
    const { frame, info, project } = editor.play.state;

    if (!frame || !info || !project) return;
    const shapes = [...fragmentShapesOf(project)];
    fragmentsIn(frame.fragments).forEach(({ shape, part, pose, size, opacity, burnt }, i) => {
      const source = editor.stage.get(info.partIds[part]);
      if (!source) return;
      const [id, { points }] = shapes[shape];
      const { material, color } = source.part;
      const module = project.debrisShapes.get(id)?.module;
      const appearance = lookOf(editor, module ? { material, module } : { material, color });
      batches.set(i, {
        look: appearance.look,
        color: appearance.color,
        skin: appearance.skin,
        shaped: { shape: 'convex', points },
        pose,
        size,
        opacity: appearance.opacity * opacity,
        burnt,
      });
    });
  }

  return batchLayer([batches], () => [editor.play.state.frame, artState(editor).state], redraw);
}
