import { moveParts } from '../../../shared/authoring/edits/transform';
import { add, dot, scale, subtract, type Vec3 } from '../../../shared/geometry/vec3';
import type { Gesture, Pointer, Ray, Tool } from '../../editor';
import {
  hitPlane,
  metres,
  selectableAlong,
  showReadout,
  snapLength,
  snapOffset,
} from '../../viewport';
import { clickToSelect, hoverToSelect, selecting } from '../select';
import { MoveGizmo } from './Gizmo';
import {
  distanceAlong,
  parseHandle,
  selectionFrame,
  worldAxisOf,
  type GizmoFrame,
  type Handle,
} from './gizmoFrame';
import { transforming } from './transforming';

/** Where on the handle's line or plane the ray is. */
function grip(frame: GizmoFrame, handle: Handle, through: Vec3, ray: Ray): Vec3 | null {
  const axis = frame.axes[handle.axis];
  if (handle.kind === 'plane') return hitPlane(ray, through, axis);
  const along = distanceAlong(through, axis, ray);
  return along === null ? null : scale(axis, along);
}

function moving(start: Pointer, frame: GizmoFrame, handle: Handle, through: Vec3): Gesture {
  const ids = start.editor.selection.state.parts;
  const free = frame.axes.filter((_, axis) => (axis === handle.axis) === (handle.kind === 'axis'));
  const from = grip(frame, handle, through, start.ray);
  const isModular = [...ids].every((id) => start.editor.project.parts.get(id)?.module);
  return transforming(start.editor, 'Move', ids.size, (pointer) => {
    const to = grip(frame, handle, through, pointer.ray);
    if (!from || !to) return null;
    const raw = subtract(to, from);
    const offset = frame.square
      ? snapOffset(pointer, {
          bounds: frame.bounds,
          offset: raw,
          axes: free.map(worldAxisOf),
          ignore: ids,
          isModular,
        })
      : free.map((axis) => scale(axis, snapLength(pointer, dot(raw, axis)))).reduce(add);
    showReadout(pointer, metres(offset, ', '));
    return (draft) => moveParts(draft, ids, offset);
  });
}

/** Dragging a part itself slides it, with the rest of its selection, across the floor plan. */
function sliding(start: Pointer, id: string, grabbed: Vec3): Gesture {
  const { editor } = start;
  let slide: Gesture | null = null;
  return {
    click: clickToSelect,
    move(pointer) {
      if (!slide && !editor.selection.state.parts.has(id))
        editor.selection.selectParts(editor.selection.withGroups([id]));
      // Seen from the side, the floor plan is edge on, so slide in the plane that faces the eye.
      const axis = Math.abs(start.ray.direction[1]) > 0.05 ? 1 : worldAxisOf(start.ray.direction);
      slide ??= moving(
        start,
        selectionFrame(editor, false),
        { kind: 'plane', axis, sign: 1 },
        grabbed,
      );
      slide.move?.(pointer);
    },
    end: (pointer) => slide?.end?.(pointer),
  };
}

export const moveTool: Tool = {
  hint: 'Drag an arrow, or drag a part to slide it. Ctrl flips snapping, Escape cancels, Page Down drops.',
  handles: MoveGizmo,
  hover: hoverToSelect,
  press(pointer) {
    const { editor } = pointer;
    const handle = parseHandle(pointer.handle);
    if (handle) {
      const frame = selectionFrame(editor);
      return {
        ...moving(pointer, frame, handle, frame.centre),
        click: clickToSelect,
      };
    }
    const hit = pointer.shift ? undefined : selectableAlong(editor, pointer.ray).at(0);
    return hit ? sliding(pointer, hit.staged.part.id, hit.point) : selecting(pointer);
  },
};
