import { clamp } from '../../../geometry/exactMath';
import { IDENTITY } from '../../../geometry/quat';
import { raycastAll, type Solid } from '../../../geometry/solid';
import { addScaled, AXES, length, mapVec3, scale, ZERO, type Vec3 } from '../../../geometry/vec3';
import { CLEARANCE } from '../barriers';
import type { FireSolid } from '../fireWorld';

/** A part with more surface than this allows gets coarser patches. */
const MOST_PATCHES = 40_000;
/** Where a patch is looked for, in shares of it from its middle. A leg or a rung can miss the middle. */
const PROBES = [0, -0.4, 0.4].flatMap((u) => [0, -0.4, 0.4].map((v) => [u, v]));

/** A piece of surface about one cell across. */
export interface Patch {
  /** In the solid's own frame, just clear of its surface. */
  readonly point: Vec3;
  readonly normal: Vec3;
  /** m². */
  readonly area: number;
  /** The column whose fuel it burns. */
  readonly column: number;
}

/**
 * A solid cut up in its own frame. Fuel lies in a sheet of columns that run through its thinnest
 * way, `across` to a row; patches cover its surface.
 */
export interface PatchLayout {
  readonly across: number;
  /** Metres, for each column; 0 where the shape leaves one out. */
  readonly thickness: Float64Array;
  readonly patches: readonly Patch[];
  /** Metres between patches, at most. */
  readonly spacing: number;
  /** The column at, or nearest to, a point in the solid's own frame. */
  readonly columnAt: (point: Vec3) => number;
}

function countsFor(size: Vec3, cellSize: number): Vec3 {
  for (let spacing = cellSize; ; spacing *= 1.25) {
    const [x, y, z] = mapVec3(size, (extent) => Math.max(1, Math.ceil(extent / spacing - 1e-6)));
    if (2 * (x * y + y * z + z * x) <= MOST_PATCHES) return [x, y, z];
  }
}

export function layOutPatches({ size, hull }: FireSolid, cellSize: number): PatchLayout {
  const counts = countsFor(size, cellSize);
  const pitch = mapVec3(size, (extent, axis) => extent / counts[axis]);
  const [thin, first, second] = [0, 1, 2].sort((a, b) => size[a] - size[b] || a - b);
  const across = counts[first];
  const thickness = new Float64Array(across * counts[second]);
  const atRest: Solid = { hull, position: ZERO, rotation: IDENTITY };
  const reach = length(size);
  const probes = hull.compound ? PROBES : PROBES.slice(0, 1);
  const patches: Patch[] = [];
  const slot = (point: Vec3, along: number): number =>
    clamp(Math.floor((point[along] + size[along] / 2) / pitch[along]), 0, counts[along] - 1);
  const columnAt = (point: Vec3): number => slot(point, first) + across * slot(point, second);

  for (const axis of [thin, first, second]) {
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
    for (let i = 0; i < counts[u]; i++) {
      for (let j = 0; j < counts[v]; j++) {
        const middle = mapVec3(size, (extent, along) =>
          along === axis ? 0 : ((along === u ? i : j) + 0.5) * pitch[along] - extent / 2,
        );
        for (const outward of [AXES[axis], scale(AXES[axis], -1)]) {
          const lines = probes.flatMap(([du, dv]) => {
            const through = addScaled(
              addScaled(middle, AXES[u], du * pitch[u]),
              AXES[v],
              dv * pitch[v],
            );
            const origin = addScaled(through, outward, reach);
            const hits = raycastAll(atRest, origin, scale(outward, -1));
            return hits.length > 0 ? { origin, hits } : [];
          });
          if (lines.length === 0) continue;
          const [{ origin, hits }] = lines;
          for (const { entry, normal } of hits) {
            const surface = addScaled(origin, outward, -entry);
            const column = columnAt(surface);
            if (axis === thin)
              thickness[column] = hits.reduce((sum, hit) => sum + hit.exit - hit.entry, 0);
            if (thickness[column] === 0) continue;
            // A slope is met from two or three axes, which share its area between them.
            const area =
              pitch[u] * pitch[v] * Math.abs(normal[axis]) * (lines.length / probes.length);
            patches.push({ point: addScaled(surface, normal, CLEARANCE), normal, area, column });
          }
        }
      }
    }
  }
  return { across, thickness, patches, spacing: Math.max(...pitch), columnAt };
}
