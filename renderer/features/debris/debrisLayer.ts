import { fragmentsIn } from '../../../shared/playtest/frameRows';
import type { Project } from '../../../shared/project/project';
import { fragmentShapesOf } from '../../../shared/simulation';
import type { Editor, Layer } from '../../editor';
import {
  artState,
  batchLayer,
  lookOf,
  SolidBatches,
  whenChanged,
  type DrawnSolid,
} from '../../viewport';

type Kind = Pick<DrawnSolid, 'look' | 'color' | 'skin' | 'shaped' | 'opacity'>;

export function debrisLayer(editor: Editor): Layer {
  const batches = new SolidBatches();
  /** By source part, then by shape. */
  let kinds: (Kind | undefined)[][] = [];
  const forgetKinds = whenChanged(
    () => [editor.play.state.info, artState(editor).state],
    () => (kinds = []),
  );

  function kindOf(project: Project, partId: string, shape: number): Kind | undefined {
    const source = editor.stage.get(partId);
    if (!source) return undefined;
    const [id, { points }] = [...fragmentShapesOf(project)][shape];
    const { material, color } = source.part;
    const module = project.debrisShapes.get(id)?.module;
    const appearance = lookOf(editor, module ? { material, module } : { material, color });
    return { ...appearance, shaped: { shape: 'convex', points } };
  }

  function redraw(): void {
    const { frame, info, project } = editor.play.state;
    if (!frame || !info || !project) return;
    forgetKinds();
    fragmentsIn(frame.fragments).forEach(({ shape, part, pose, size, opacity, burnt }, i) => {
      const kind = ((kinds[part] ??= [])[shape] ??= kindOf(project, info.partIds[part], shape));
      if (!kind) return;
      const { look, color, skin, shaped } = kind;
      batches.set(i, {
        look,
        color,
        skin,
        shaped,
        pose,
        size,
        opacity: kind.opacity * opacity,
        burnt,
      });
    });
  }

  return batchLayer([batches], () => [editor.play.state.frame, artState(editor).state], redraw);
}
