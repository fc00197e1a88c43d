import { create } from 'zustand';
import { mapVec3, type Vec3 } from '../../../../shared/geometry/vec3';
import {
  SLICE_EDGE,
  SLICE_STRIDE,
  sliceAxes,
  sliceCorner,
  type FireSlice,
} from '../../../../shared/simulation';
import { isRewound, usePlay } from '../../../play/playStore';
import { useCamera } from '../../../stores/view';
import { forwardOf } from '../../../viewport/camera/camera';
import { recordedSlice } from './recordedSlice';
import type { SliceMode } from './sliceColors';

export const useSliceMode = create<{ readonly mode: SliceMode }>(() => ({ mode: 'type' }));

/** Puts an upright slice through what the camera looks at, as nearly facing it as the grid allows. */
export function centreSlice(): void {
  const camera = useCamera.getState();
  const [x, , z] = forwardOf(camera);
  const axis = usePlay.getState().slicePlane?.axis ?? (Math.abs(x) > Math.abs(z) ? 0 : 2);
  usePlay.setState({ slicePlane: { axis, centre: camera.target } });
}

export function toggleSlice(): void {
  if (usePlay.getState().slicePlane) usePlay.setState({ slicePlane: null });
  else centreSlice();
}

/** The slice of the moment that is shown, if the slice is on. */
export function shownSlice(): FireSlice | null {
  const play = usePlay.getState();
  const { frame, slicePlane, slice } = play;
  if (!frame || !slicePlane) return null;
  return isRewound(play) ? recordedSlice(frame, slicePlane) : slice;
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
