import { linkRefusal, setLink } from '../../../shared/authoring/edits/links';
import { currentProject, edit } from '../../stores/document';
import { notify } from '../../stores/notices';
import { selectLinks } from '../../stores/selection';
import { hitPlane, partsAlong } from '../../viewport/picking';
import { stage } from '../../viewport/stage';
import { clickLink, hoverToSelect } from '../select/selectTool';
import type { Pointer, Tool } from '../tool';
import { useFeedback, useTools } from '../toolStore';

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

export const linkTool: Tool = {
  hint: 'Drag from one part to another, or click both. 1, 2, 3 set the type. Click a bead to select its link.',
  hover(pointer) {
    const { pendingLink } = useFeedback.getState();
    if (pendingLink) stretchFrom(pendingLink.from, pointer);
    else hoverToSelect(pointer);
  },
  press(start) {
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
