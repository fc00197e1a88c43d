import { solidOf } from '../../../shared/geometry/solid';
import { length } from '../../../shared/geometry/vec3';
import type { Editor, Layer, Tint } from '../../editor';
import {
  appearanceOf,
  batchLayer,
  beadBetween,
  LineBatch,
  LINK_STYLES,
  SHOW_THROUGH,
  SolidBatches,
} from '../../viewport';
import { proposalState } from './proposal';

const PROPOSED: Tint = { color: '#8fd0ff', strength: 0.3 };

/** The parts that a proposal would add or change, or else the links that it would add. */
export function proposalLayer(editor: Editor): Layer {
  const solids = new SolidBatches();
  const lines = new LineBatch(SHOW_THROUGH, 0.25);

  function redraw(): void {
    const { preview } = proposalState(editor).state;

    if (!preview) return;
    const partChanges = preview.changes.filter(({ table }) => table === 'parts');
    for (const { key } of partChanges) {
      const part = preview.project.parts.get(key);
      if (part)
        solids.set(key, {
          ...appearanceOf(editor.project, part),
          shaped: part,
          pose: solidOf(part),
          size: part.size,
          tint: PROPOSED,
        });
    }
    for (const change of partChanges.length > 0 ? [] : preview.changes) {
      if (change.table !== 'links' || !change.after) continue;
      const [a, b] = [change.after.a, change.after.b].map((id) => preview.project.parts.get(id));
      if (!a || !b) continue;
      const style = LINK_STYLES[change.after.type];
      const bead = beadBetween(solidOf(a), solidOf(b), length(a.size) <= length(b.size));
      lines.path([a.position, bead, b.position], style);
      lines.line(bead, bead, { color: '#ffffff', width: 5 });
    }
  }

  return batchLayer([solids, lines], () => [proposalState(editor).state.preview], redraw);
}
