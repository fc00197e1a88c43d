import {
  AMBIENT,
  BYTES_PER_CELL,
  CELL_BYTE,
  CELL_TYPES,
  CHUNK_CELLS,
  CHUNK_EDGE,
  DEGREES_PER_STEP,
  FAINTEST_SMOKE,
  SLICE_EDGE,
  SLICE_FIELD,
  SLICE_STRIDE,
  sliceAxes,
  sliceCorner,
  type FireSlice,
  type Frame,
  type SlicePlane,
} from '../../../../shared/simulation';

/** As much of a slice as a recorded frame holds: the air, without solids, fuel or airflow. */
export function recordedSlice(
  { fire, tick }: Pick<Frame, 'fire' | 'tick'>,
  plane: SlicePlane,
): FireSlice {
  const { cellSize, chunkOrigins, cells } = fire;
  const values = new Float32Array(SLICE_EDGE * SLICE_EDGE * SLICE_STRIDE);
  for (let at = 0; at < values.length; at += SLICE_STRIDE) {
    values[at + SLICE_FIELD.temperature] = AMBIENT;
    values[at + SLICE_FIELD.oxygen] = 1;
  }
  const corner = sliceCorner(plane, cellSize);
  const [across, up] = sliceAxes(plane);
  for (let chunk = 0; chunk < chunkOrigins.length / 3; chunk++) {
    const first = (axis: number): number =>
      Math.round(chunkOrigins[chunk * 3 + axis] / cellSize) - corner[axis];
    const layer = -first(plane.axis);
    if (layer < 0 || layer >= CHUNK_EDGE) continue;
    for (let i = 0; i < CHUNK_EDGE * CHUNK_EDGE; i++) {
      const [u, v] = [i % CHUNK_EDGE, Math.floor(i / CHUNK_EDGE)];
      const [column, row] = [first(across) + u, first(up) + v];
      if (Math.min(column, row) < 0 || Math.max(column, row) >= SLICE_EDGE) continue;
      const place =
        layer * CHUNK_EDGE ** plane.axis + u * CHUNK_EDGE ** across + v * CHUNK_EDGE ** up;
      const from = (chunk * CHUNK_CELLS + place) * BYTES_PER_CELL;
      const to = (row * SLICE_EDGE + column) * SLICE_STRIDE;
      const smoke = cells[from + CELL_BYTE.smoke] / 255;
      const gas = smoke > FAINTEST_SMOKE ? 'SMOKE' : 'AIR';
      values[to + SLICE_FIELD.type] = CELL_TYPES.indexOf(
        cells[from + CELL_BYTE.flame] > 0 ? 'FIRE' : gas,
      );
      values[to + SLICE_FIELD.temperature] = Math.max(
        AMBIENT,
        cells[from + CELL_BYTE.temperature] * DEGREES_PER_STEP,
      );
      values[to + SLICE_FIELD.oxygen] = cells[from + CELL_BYTE.oxygen] / 255;
      values[to + SLICE_FIELD.smoke] = smoke;
    }
  }
  return { plane, tick, cellSize, values };
}
