import { linkRefusal, retypeLinks, setLink } from '../../../shared/authoring/edits/links';
import { pixelsBetween, type Gesture, type Pointer, type Tool } from '../../editor';
import { hitPlane, partsAlong, partUnder, pickLink } from '../../viewport';
import { clickLink, hoverToSelect } from '../select';

const BRUSH_PIXELS = 8;

function stretchFrom(from: string, pointer: Pointer): void {
  const { editor } = pointer;
  const origin = editor.stage.get(from)?.solid.position;
  if (!origin) return editor.feedback.setState({ pendingLink: null });
  const hit = partsAlong(editor, pointer.ray).at(0);
  const to = hit?.point ?? hitPlane(pointer.ray, origin, pointer.ray.direction) ?? origin;
  editor.feedback.setState({
    pendingLink: { from, to },
    hoveredPart: hit?.staged.part.id ?? null,
    hoveredLink: null,
  });
}

function finish(from: string, pointer: Pointer): void {
  const { editor } = pointer;
  const to = partUnder(editor, pointer.ray)?.id ?? null;
  // With Shift held, the next link starts from the same part.
  if (!pointer.shift) editor.feedback.setState({ pendingLink: null });
  if (to === null || to === from) return;
  const refusal = linkRefusal(editor.project, from, to);
  if (refusal !== null) return editor.notify(refusal);
  const { linkType } = editor.tools.state;
  editor.edit(`Draw ${linkType} link`, (draft) => setLink(draft, from, to, linkType));
  // Otherwise the 1, 2 or 3 that picks the next link's type would retype an old selection.
  editor.selection.selectLinks([]);
}

/** Gives the current type to every bead that the pointer passes over. */
function painting(start: Pointer): Gesture {
  const { editor } = start;
  const { linkType } = editor.tools.state;
  const transaction = editor.document.beginTransaction(`Paint ${linkType} links`);
  const painted = new Set<string>();
  let last = start.at;
  function paint({ at, camera }: Pointer): void {
    // A quick stroke skips many pixels between events.
    const steps = Math.max(1, Math.ceil(pixelsBetween(last, at) / BRUSH_PIXELS));
    for (let i = 0; i <= steps; i++) {
      const key = pickLink(editor, camera, [
        last[0] + ((at[0] - last[0]) * i) / steps,
        last[1] + ((at[1] - last[1]) * i) / steps,
      ]);
      if (key !== null) painted.add(key);
    }
    last = at;
    transaction.update((draft) => retypeLinks(draft, painted, linkType));
  }
  function end(pointer: Pointer): void {
    paint(pointer);
    transaction.commit();
  }
  return { move: paint, click: end, end };
}

export const linkTool: Tool = {
  hint: 'Drag from one part to another, or click both. 1, 2, 3 set the type. Click a bead to select it; Ctrl+drag over beads paints them.',
  showsLinks: true,
  hover(pointer) {
    const { pendingLink } = pointer.editor.feedback.state;
    if (pendingLink) stretchFrom(pendingLink.from, pointer);
    else hoverToSelect(pointer);
  },
  press(start) {
    const { editor } = start;
    if (start.mod) return painting(start);
    const pending = editor.feedback.state.pendingLink?.from;
    const from = pending ?? partUnder(editor, start.ray)?.id ?? null;
    return {
      click(pointer) {
        if (pending !== undefined) finish(pending, pointer);
        else if (clickLink(pointer)) return;
        else if (from !== null) stretchFrom(from, pointer);
        else editor.selection.selectLinks([]);
      },
      move: (pointer) => from !== null && stretchFrom(from, pointer),
      end: (pointer) => from !== null && finish(from, pointer),
    };
  },
};
