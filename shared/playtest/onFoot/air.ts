import type { Vec3 } from '../../geometry/vec3';
import {
  BYTES_PER_CELL,
  CELL_BYTE,
  CHUNK_CELLS,
  CHUNK_EDGE,
  DEGREES_PER_STEP,
  type FireFrame,
} from '../../simulation';

/** Smoke as a share of opaque, and °C: where a marker begins to suffocate. */
const CHOKING = { smoke: 0.45, heat: 180 };

/** True if the air at a point is too smoky or hot to breathe. */
export function chokesAt({ chunkOrigins, cells, cellSize }: FireFrame, point: Vec3): boolean {
  for (let chunk = 0; 3 * chunk < chunkOrigins.length; chunk++) {
    const place = point.map((value, axis) =>
      Math.floor((value - chunkOrigins[3 * chunk + axis]) / cellSize),
    );
    if (place.some((index) => index < 0 || index >= CHUNK_EDGE)) continue;
    const [x, y, z] = place;
    const at = (chunk * CHUNK_CELLS + x + CHUNK_EDGE * (y + CHUNK_EDGE * z)) * BYTES_PER_CELL;
    return (
      cells[at + CELL_BYTE.smoke] / 255 > CHOKING.smoke ||
      cells[at + CELL_BYTE.temperature] * DEGREES_PER_STEP > CHOKING.heat
    );
  }
  return false;
}
