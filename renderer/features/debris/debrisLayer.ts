import { fragmentsIn } from '../../../shared/playtest/frameRows';
import { fragmentShapesOf } from '../../../shared/simulation';
import type { Editor, Layer } from '../../editor';
import { appearanceOf, batchLayer, SolidBatches } from '../../viewport';

export function debrisLayer(editor: Editor): Layer {
  const batches = new SolidBatches();

  function redraw(): void {
    const { frame, info, project } = editor.play.state;

    if (!frame || !info || !project) return;
    const shapes = [...fragmentShapesOf(project).values()];
    fragmentsIn(frame.fragments).forEach(({ shape, part, pose, size, opacity, burnt }, i) => {
      const source = editor.stage.get(info.partIds[part]);
      if (!source) return;
      const appearance = appearanceOf(editor.project, source.part);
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

  return batchLayer([batches], () => [editor.play.state.frame], redraw);
}
