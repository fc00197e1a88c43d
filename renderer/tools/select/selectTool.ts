import {
  selectLinks,
  selectParts,
  toggled,
  useSelection,
  withGroups,
} from '../../stores/selection';
import { selectableAlong, partsInRectangle, pickLink } from '../../viewport/picking';
import type { Gesture, Pointer, Tool } from '../tool';
import { useFeedback } from '../toolStore';

export function hoverToSelect(pointer: Pointer): void {
  const hoveredLink = pointer.handle ? null : pickLink(pointer.camera, pointer.at);
  const hoveredPart =
    pointer.handle || hoveredLink
      ? null
      : (selectableAlong(pointer.ray).at(0)?.staged.part.id ?? null);
  useFeedback.setState({ hoveredLink, hoveredPart });
}

/** True if the click was on a link's bead. */
export function clickLink(pointer: Pointer): boolean {
  const key = pickLink(pointer.camera, pointer.at);
  if (key !== null)
    selectLinks(pointer.shift ? toggled(useSelection.getState().links, key) : [key]);
  return key !== null;
}

export function clickToSelect(pointer: Pointer): void {
  if (!pointer.mod && clickLink(pointer)) return;
  const selected = useSelection.getState().parts;
  const stack = selectableAlong(pointer.ray).map((hit) => hit.staged.part.id);
  const depth = pointer.mod ? (stack.findIndex((id) => selected.has(id)) + 1) % stack.length : 0;
  const id = stack.at(depth);
  if (id === undefined) return pointer.shift ? undefined : selectParts([]);
  const clicked = pointer.mod ? new Set([id]) : withGroups([id]);
  if (!pointer.shift) selectParts(clicked);
  else if (selected.has(id)) selectParts([...selected].filter((other) => !clicked.has(other)));
  else selectParts([...selected, ...clicked]);
}

export function selecting(start: Pointer): Gesture {
  return {
    click: clickToSelect,
    move: (pointer) => useFeedback.setState({ marquee: [start.at, pointer.at], hoveredPart: null }),
    end(pointer) {
      const boxed = partsInRectangle(pointer.camera, start.at, pointer.at).map(
        ({ part }) => part.id,
      );
      selectParts(
        pointer.shift
          ? [...useSelection.getState().parts, ...withGroups(boxed)]
          : withGroups(boxed),
      );
    },
  };
}

export const selectTool: Tool = {
  hint: 'Click to select, Shift+click to add, Ctrl+click for one part of a group, and again for the part behind. Drag a box around many.',
  hover: hoverToSelect,
  press: selecting,
};
