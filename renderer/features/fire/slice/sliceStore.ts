import { mapVec3, type Vec3 } from '../../../../shared/geometry/vec3';
import {
  SLICE_EDGE,
  SLICE_STRIDE,
  sliceAxes,
  sliceCorner,
  type FireSlice,
} from '../../../../shared/simulation';
import { forwardOf, hookFor, isRewound, projectState, type Editor } from '../../../editor';
import { recordedSlice } from './recordedSlice';
import type { SliceMode } from './sliceColors';

export const sliceModeState = projectState<{ readonly mode: SliceMode }>({ mode: 'type' });
export const useSliceMode = hookFor(sliceModeState);

/** Puts an upright slice through what the camera looks at, as nearly facing it as the grid allows. */
export function centreSlice(editor: Editor): void {
  const camera = editor.camera.state;
  const [x, , z] = forwardOf(camera);
  const axis = editor.play.state.slicePlane?.axis ?? (Math.abs(x) > Math.abs(z) ? 0 : 2);
  editor.play.setState({ slicePlane: { axis, centre: camera.target } });
}

export function toggleSlice(editor: Editor): void {
  if (editor.play.state.slicePlane) editor.play.setState({ slicePlane: null });
  else centreSlice(editor);
}

/** The slice of the moment that is shown, if the slice is on. */
export function shownSlice(editor: Editor): FireSlice | null {
  const play = editor.play.state;
  const { frame, slicePlane, slice } = play;
  if (!frame || !slicePlane) return null;
  const hasCells = editor.project.settings.fireModel === 'cells';
  return isRewound(play) || !hasCells ? recordedSlice(frame, slicePlane) : slice;
}

export function cellOf({ values }: FireSlice, column: number, row: number): Float32Array {
  const at = (row * SLICE_EDGE + column) * SLICE_STRIDE;
  return values.subarray(at, at + SLICE_STRIDE);
}

/** The world's point at so many cells along and up a slice from its corner, midway through it. */
export function pointOn({ plane, cellSize }: FireSlice, columns: number, rows: number): Vec3 {
  const [across, up] = sliceAxes(plane);
  return mapVec3(
    sliceCorner(plane, cellSize),
    (first, axis) => (first + (axis === across ? columns : axis === up ? rows : 0.5)) * cellSize,
  );
}
