import { fromEuler } from '../../../shared/geometry/quat';

import type { Project } from '../../../shared/project/project';
import { WHOLE_MODEL, type Scenery } from '../../../shared/project/schema';
import type { Editor, Layer } from '../../editor';
import { artOfModel, artState } from '../art/artStore';
import { MISSING_COLOR } from '../drawing/appearance';
import { SolidBatches, type DrawnSolid } from '../drawing/solidBatches';
import { batchLayer } from './batchLayer';

/** Null while its model is being read. One that cannot be is a cube at its origin. */
export function drawnScenery(
  editor: Editor,
  project: Project,
  { model, position, rotation, scale }: Scenery,
): DrawnSolid | null {
  const art = artOfModel(editor, project.models.get(model));
  if (art === undefined) return null;
  const skin = art?.skinOf(WHOLE_MODEL);
  return {
    skin,
    shaped: { shape: 'box' },
    pose: { position, rotation: fromEuler(rotation) },
    size: skin ? [scale, scale, scale] : [1, 1, 1],
    look: 'plain',
    color: skin ? '#ffffff' : MISSING_COLOR,
    opacity: 1,
  };
}

export function sceneryLayer(editor: Editor): Layer {
  const batches = new SolidBatches();
  return batchLayer(
    [batches],
    () => [editor.project.scenery, editor.project.models, artState(editor).state],
    () => {
      for (const [id, scenery] of editor.project.scenery) {
        const drawn = drawnScenery(editor, editor.project, scenery);
        if (drawn) batches.set(id, drawn);
      }
    },
  );
}
