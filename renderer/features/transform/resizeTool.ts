import { pushFaces } from '../../../shared/authoring/edits/transform';
import { addScaled, dot, mapVec3, scale, type Vec3 } from '../../../shared/geometry/vec3';
import type { Gesture, Pointer, Tool } from '../../editor';
import { metres, selectableAlong, showReadout, snapLength, snapOffset } from '../../viewport';
import { clickToSelect, hoverToSelect, selecting } from '../select';
import { ResizeGizmo } from './Gizmo';
import {
  distanceAlong,
  parseHandle,
  selectionFrame,
  worldAxisOf,
  type GizmoFrame,
  type Handle,
} from './gizmoFrame';
import { transforming } from './transforming';

/** Metres. A drag stops here; thinner parts can be typed. */
const THINNEST = 0.01;

function snappedPush(pointer: Pointer, frame: GizmoFrame, outward: Vec3, raw: number): number {
  if (!frame.square) return snapLength(pointer, raw);
  const axis = worldAxisOf(outward);
  const level = (outward[axis] > 0 ? frame.bounds.max : frame.bounds.min)[axis];
  const flatten = (corner: Vec3): Vec3 =>
    mapVec3(corner, (value, i) => (i === axis ? level : value));
  const bounds = { min: flatten(frame.bounds.min), max: flatten(frame.bounds.max) };
  const ignore = pointer.editor.selection.state.parts;
  return dot(
    snapOffset(pointer, { bounds, offset: scale(outward, raw), axes: [axis], ignore }),
    outward,
  );
}

function pushing(start: Pointer, frame: GizmoFrame, handle: Handle, grabbed?: Vec3): Gesture {
  const ids = start.editor.selection.state.parts;
  const outward = scale(frame.axes[handle.axis], handle.sign);
  const extent = frame.size[handle.axis];
  const through = grabbed ?? addScaled(frame.centre, outward, extent / 2);
  const from = distanceAlong(through, outward, start.ray);
  const gesture = transforming(start.editor, 'Resize', ids.size, (pointer) => {
    const to = distanceAlong(through, outward, pointer.ray);
    if (from === null || to === null) return null;
    const push = Math.max(
      Math.min(0, THINNEST - extent),
      snappedPush(pointer, frame, outward, to - from),
    );
    const size = mapVec3(frame.size, (value, i) => (i === handle.axis ? value + push : value));
    showReadout(pointer, metres(size, ' × '));
    return (draft) => pushFaces(draft, ids, outward, push);
  });
  return { ...gesture, click: clickToSelect };
}

export const resizeTool: Tool = {
  hint: 'Drag a handle, or a face of a selected part. The opposite face stays put. Ctrl flips snapping.',
  handles: ResizeGizmo,
  hover: hoverToSelect,
  press(pointer) {
    const { editor } = pointer;
    const handle = parseHandle(pointer.handle);
    if (handle) return pushing(pointer, selectionFrame(editor, true), handle);
    const hit = selectableAlong(editor, pointer.ray).at(0);
    if (!hit || !editor.selection.state.parts.has(hit.staged.part.id)) return selecting(pointer);
    const frame = selectionFrame(editor, true);
    const facing = frame.axes.map((axis) => dot(axis, hit.normal));
    const axis = facing.findIndex((value) => Math.abs(value) === Math.max(...facing.map(Math.abs)));
    return pushing(
      pointer,
      frame,
      { kind: 'face', axis, sign: facing[axis] > 0 ? 1 : -1 },
      hit.point,
    );
  },
};
