import { toggled, type Gesture, type Pointer, type Tool } from '../../editor';
import { partsInRectangle, pickLink, selectableAlong } from '../../viewport';

export function hoverToSelect(pointer: Pointer): void {
  const { editor } = pointer;
  const hoveredLink = pointer.handle ? null : pickLink(editor, pointer.camera, pointer.at);
  const hoveredPart =
    pointer.handle || hoveredLink
      ? null
      : (selectableAlong(editor, pointer.ray).at(0)?.staged.part.id ?? null);
  editor.feedback.setState({ hoveredLink, hoveredPart });
}

/** True if the click was on a link's bead. */
export function clickLink(pointer: Pointer): boolean {
  const { editor } = pointer;
  const key = pickLink(editor, pointer.camera, pointer.at);
  if (key !== null)
    editor.selection.selectLinks(
      pointer.shift ? toggled(editor.selection.state.links, key) : [key],
    );
  return key !== null;
}

export function clickToSelect(pointer: Pointer): void {
  const { editor } = pointer;
  if (!pointer.mod && clickLink(pointer)) return;
  const selected = editor.selection.state.parts;
  const stack = selectableAlong(editor, pointer.ray).map((hit) => hit.staged.part.id);
  const depth = pointer.mod ? (stack.findIndex((id) => selected.has(id)) + 1) % stack.length : 0;
  const id = stack.at(depth);
  if (id === undefined) return pointer.shift ? undefined : editor.selection.selectParts([]);
  const clicked = pointer.mod ? new Set([id]) : editor.selection.withGroups([id]);
  if (!pointer.shift) editor.selection.selectParts(clicked);
  else if (selected.has(id))
    editor.selection.selectParts([...selected].filter((other) => !clicked.has(other)));
  else editor.selection.selectParts([...selected, ...clicked]);
}

export function selecting(start: Pointer): Gesture {
  const { editor } = start;
  return {
    click: clickToSelect,
    move: (pointer) =>
      editor.feedback.setState({ marquee: [start.at, pointer.at], hoveredPart: null }),
    end(pointer) {
      const boxed = partsInRectangle(editor, pointer.camera, start.at, pointer.at).map(
        ({ part }) => part.id,
      );
      const { selection } = pointer.editor;
      const kept = pointer.shift ? selection.state.parts : [];
      selection.selectParts([...kept, ...selection.withGroups(boxed)]);
    },
  };
}

export const selectTool: Tool = {
  hint: 'Click to select, Shift+click to add, Ctrl+click for one part of a group, and again for the part behind. Drag a box around many.',
  hover: hoverToSelect,
  press: selecting,
};
