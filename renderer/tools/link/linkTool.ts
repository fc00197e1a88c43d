import { linkRefusal, retypeLinks, setLink } from '../../../shared/authoring/edits/links';
import { beginTransaction, currentProject, edit } from '../../stores/document';
import { notify } from '../../stores/notices';
import { selectLinks } from '../../stores/selection';
import { hitPlane, partsAlong, pickLink, pixelsBetween } from '../../viewport/picking';
import { stage } from '../../viewport/stage';
import { clickLink, hoverToSelect } from '../select/selectTool';
import type { Gesture, Pointer, Tool } from '../tool';
import { useFeedback, useTools } from '../toolStore';

const BRUSH_PIXELS = 8;

function partUnder(pointer: Pointer): string | null {
  return partsAlong(pointer.ray).at(0)?.staged.part.id ?? null;
}

function stretchFrom(from: string, pointer: Pointer): void {
  const origin = stage.get(from)?.solid.position;
  if (!origin) return useFeedback.setState({ pendingLink: null });
  const hit = partsAlong(pointer.ray).at(0);
  const to = hit?.point ?? hitPlane(pointer.ray, origin, pointer.ray.direction) ?? origin;
  useFeedback.setState({
    pendingLink: { from, to },
    hoveredPart: hit?.staged.part.id ?? null,
    hoveredLink: null,
  });
}

function finish(from: string, pointer: Pointer): void {
  const to = partUnder(pointer);
  // With Shift held, the same part goes on to its next neighbour.
  if (!pointer.shift) useFeedback.setState({ pendingLink: null });
  if (to === null || to === from) return;
  const refusal = linkRefusal(currentProject(), from, to);
  if (refusal !== null) return notify(refusal);
  const { linkType } = useTools.getState();
  edit(`Draw ${linkType} link`, (draft) => setLink(draft, from, to, linkType));
  // Otherwise the 1, 2 or 3 that picks the next link's type would retype an old selection.
  selectLinks([]);
}

/** Gives the current type to every bead that the pointer passes over. */
function painting(start: Pointer): Gesture {
  const { linkType } = useTools.getState();
  const transaction = beginTransaction(`Paint ${linkType} links`);
  const painted = new Set<string>();
  let last = start.at;
  function paint({ at, camera }: Pointer): void {
    // A quick stroke skips many pixels between events.
    const steps = Math.max(1, Math.ceil(pixelsBetween(last, at) / BRUSH_PIXELS));
    for (let i = 0; i <= steps; i++) {
      const key = pickLink(camera, [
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
  hover(pointer) {
    const { pendingLink } = useFeedback.getState();
    if (pendingLink) stretchFrom(pendingLink.from, pointer);
    else hoverToSelect(pointer);
  },
  press(start) {
    if (start.mod) return painting(start);
    const pending = useFeedback.getState().pendingLink?.from;
    const from = pending ?? partUnder(start);
    return {
      click(pointer) {
        if (pending !== undefined) finish(pending, pointer);
        else if (clickLink(pointer)) return;
        else if (from !== null) stretchFrom(from, pointer);
        else selectLinks([]);
      },
      move: (pointer) => from !== null && stretchFrom(from, pointer),
      end: (pointer) => from !== null && finish(from, pointer),
    };
  },
};
