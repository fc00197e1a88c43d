import { rotateParts } from '../../../shared/authoring/edits/transform';
import { fromAxisAngle } from '../../../shared/geometry/quat';
import { cross, dot, subtract, type Vec3 } from '../../../shared/geometry/vec3';
import { projectorOf, type Pointer, type Tool } from '../../editor';
import { rounded } from '../../ui';
import { hitPlane, showReadout, snapAngle } from '../../viewport';
import { hoverToSelect, selecting } from '../select';
import { RotateGizmo } from './Gizmo';
import { AXIS_NAMES, parseHandle, selectionFrame } from './gizmoFrame';
import { transforming } from './transforming';

/** Below this, a ring is so nearly edge on that points on its plane jump about. */
const EDGE_ON = 0.15;
const EDGE_ON_DEGREES_PER_PIXEL = 0.6;

function degreesTurned(start: Pointer, pointer: Pointer, centre: Vec3, axis: Vec3): number | null {
  if (Math.abs(dot(start.ray.direction, axis)) < EDGE_ON) {
    // Roll the near side of the ring along with the pointer.
    const project = projectorOf(start.camera);
    const [from, to] = [
      project(centre),
      project(subtract(centre, cross(axis, start.ray.direction))),
    ];
    if (!from || !to) return null;
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const pixels =
      ((pointer.at[0] - start.at[0]) * dx + (pointer.at[1] - start.at[1]) * dy) /
      Math.hypot(dx, dy);
    return pixels * EDGE_ON_DEGREES_PER_PIXEL;
  }
  const [from, to] = [hitPlane(start.ray, centre, axis), hitPlane(pointer.ray, centre, axis)];
  if (!from || !to) return null;
  const [before, after] = [subtract(from, centre), subtract(to, centre)];
  return (Math.atan2(dot(cross(before, after), axis), dot(before, after)) * 180) / Math.PI;
}

export const rotateTool: Tool = {
  hint: 'Drag a ring to turn the selection. Ctrl flips snapping, Escape cancels.',
  handles: RotateGizmo,
  hover: hoverToSelect,
  press(start) {
    const { editor } = start;
    const handle = parseHandle(start.handle);
    if (!handle) return selecting(start);
    const ids = editor.selection.state.parts;
    const { centre, axes } = selectionFrame(editor);
    return transforming(editor, 'Rotate', ids.size, (pointer) => {
      const raw = degreesTurned(start, pointer, centre, axes[handle.axis]);
      if (raw === null) return null;
      const degrees = snapAngle(pointer, raw);
      showReadout(pointer, `${rounded(degrees, 1)}° about ${AXIS_NAMES[handle.axis]}`);
      return (draft) => {
        if (degrees !== 0)
          rotateParts(draft, ids, centre, fromAxisAngle(axes[handle.axis], degrees));
      };
    });
  },
};
