import { boundsOfPoints } from '../../../shared/geometry/bounds';
import { fromEuler, inverse, rotate } from '../../../shared/geometry/quat';
import { solidOf, worldVertices } from '../../../shared/geometry/solid';
import { AXES } from '../../../shared/geometry/vec3';
import { isEditing, type Editor, type Layer, type StagedPart } from '../../editor';
import { LINK_STYLES, SELECTION_COLOR } from '../drawing/appearance';
import { LineBatch, type LineStyle } from '../drawing/lineBatch';
import { SolidBatches } from '../drawing/solidBatches';
import { showsAllLinks } from '../input/shownLinks';
import { batchLayer } from './batchLayer';

const OUTLINE: LineStyle = { color: SELECTION_COLOR, width: 1.5 };
const GHOST: LineStyle = { color: '#bfe6ff', width: 1.5 };
const REACH: LineStyle = { color: '#ffe2a8', width: 1.2 };
const GROUNDED: LineStyle = { color: '#5fe0a0', width: 2.5 };
/** Past this many, the tint alone marks a selection, and the fill alone a ghost. */
const MOST_OUTLINES = 300;
/** Metres that the mark of a grounded part stands out from its foot. */
const FOOTING = 0.08;

/** The selection's outline, and a mark round the foot of each grounded part. */
export function selectionLayer(editor: Editor): Layer {
  const marks = new LineBatch(0.03, 0.4);

  function footing({ part, solid }: StagedPart): void {
    // Level, but turned with the part.
    const turn = fromEuler([0, part.rotation[1], 0]);
    const { min, max } = boundsOfPoints(
      worldVertices(solid).map((vertex) => rotate(inverse(turn), vertex)),
    );
    const [west, east] = [min[0] - FOOTING, max[0] + FOOTING];
    const [north, south] = [min[2] - FOOTING, max[2] + FOOTING];
    const corners = [
      [west, north],
      [east, north],
      [east, south],
      [west, south],
      [west, north],
    ];
    marks.path(
      corners.map(([x, z]) => rotate(turn, [x, min[1], z])),
      GROUNDED,
    );
  }

  function drawMarks(): void {
    const selected = [...editor.selection.state.parts]
      .flatMap((id) => editor.stage.get(id) ?? [])
      .filter((staged) => editor.stage.isShown(staged));
    if (selected.length <= MOST_OUTLINES)
      for (const { solid } of selected) marks.edges(solid, OUTLINE);
    if (!isEditing(editor)) return;
    for (const staged of showsAllLinks(editor) ? editor.stage.all() : selected) {
      if (staged.part.grounded && editor.stage.isShown(staged)) footing(staged);
    }
  }

  const inputs = (): unknown[] => [
    editor.stage.version,
    editor.selection.state.parts,
    showsAllLinks(editor),
  ];
  return batchLayer([marks], inputs, drawMarks);
}

/** What the active tool shows. */
export function feedbackLayer(editor: Editor): Layer {
  const lines = new LineBatch(0.03, 0.4);
  const ghosts = new SolidBatches();

  function drawTool(): void {
    const feedback = editor.feedback.state;

    feedback.ghosts.forEach((ghost, i) => {
      ghosts.set(i, {
        shaped: ghost,
        pose: solidOf(ghost),
        size: ghost.size,
        look: 'plain',
        color: GHOST.color,
        opacity: 0.4,
      });
      if (feedback.ghosts.length <= MOST_OUTLINES) lines.edges(solidOf(ghost), GHOST);
    });
    const from = feedback.pendingLink && editor.stage.get(feedback.pendingLink.from);
    if (from && feedback.pendingLink)
      lines.line(
        from.solid.position,
        feedback.pendingLink.to,
        LINK_STYLES[editor.tools.state.linkType],
      );
    if (feedback.reach) {
      const { centre, radius } = feedback.reach;
      lines.circle(centre, radius, [AXES[0], AXES[2]], REACH);
      lines.line(centre, centre, { ...REACH, width: 6 });
    }
    lines.path(feedback.trail, { ...REACH, width: 4 });
  }

  return batchLayer([lines, ghosts], () => [editor.feedback.state, editor.tools.state], drawTool);
}
