import { boundsOfPoints, centreOf } from '../../../shared/geometry/bounds';
import { normalOf, triangleAt } from '../../../shared/geometry/triangleMesh';
import { dot, normalize, vectorAt, type Vec3 } from '../../../shared/geometry/vec3';
import type { ArtSurface } from '../../../shared/import/art';

const TOWARD_LIGHT = normalize([-0.4, 0.75, 0.55]);
/** Pixels along each side of the copy of a texture that is sampled. */
const SAMPLED = 128;
const GAMMA = 2.2;

export interface ThumbnailSurface {
  readonly surface: ArtSurface;
  readonly image: ImageBitmap | null;
  /** To a view that looks along −Z. */
  readonly toView: (point: Vec3) => Vec3;
}

const samples = new WeakMap<ImageBitmap, Uint8ClampedArray | undefined>();

function samplesOf(image: ImageBitmap): Uint8ClampedArray | undefined {
  if (!samples.has(image)) {
    const pen = new OffscreenCanvas(SAMPLED, SAMPLED).getContext('2d');
    pen?.drawImage(image, 0, 0, SAMPLED, SAMPLED);
    samples.set(image, pen?.getImageData(0, 0, SAMPLED, SAMPLED).data);
  }
  return samples.get(image);
}

/** Draws textured triangles on the processor, since a WebGL context for a few small pictures would cost more. */
export function paintThumbnail(surfaces: readonly ThumbnailSurface[], side: number): ImageData {
  const picture = new ImageData(side, side);
  const depths = new Float32Array(side * side).fill(-Infinity);
  const seen = surfaces.map(({ surface: { positions }, toView }) =>
    Array.from({ length: positions.length / 3 }, (_, i) => toView(vectorAt(positions, 3 * i))),
  );
  const bounds = boundsOfPoints(seen.flat());
  const [midX, midY] = centreOf(bounds);
  const zoom =
    side / (1.08 * Math.max(bounds.max[0] - bounds.min[0], bounds.max[1] - bounds.min[1]));

  surfaces.forEach(({ surface: { indices, uvs, colors }, image }, s) => {
    const positions = new Float32Array(
      seen[s].flatMap(([x, y, z]) => [
        (x - midX) * zoom + side / 2,
        (y - midY) * zoom + side / 2,
        z * zoom,
      ]),
    );
    const texels = image && samplesOf(image);
    for (let t = 0; 3 * t < indices.length; t++) {
      const triangle = triangleAt({ positions, indices }, t);
      const [[a, b, c], normal, { min, max }] = [
        triangle,
        normalOf(triangle),
        boundsOfPoints(triangle),
      ];
      const shade = 0.7 + 0.35 * Math.sign(normal[2]) * dot(normal, TOWARD_LIGHT);
      const area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
      for (let y = Math.ceil(min[1]); y <= max[1]; y++) {
        for (let x = Math.ceil(min[0]); x <= max[0]; x++) {
          const towardB = ((x - a[0]) * (c[1] - a[1]) - (y - a[1]) * (c[0] - a[0])) / area;
          const towardC = ((y - a[1]) * (b[0] - a[0]) - (x - a[0]) * (b[1] - a[1])) / area;
          const weights = [1 - towardB - towardC, towardB, towardC];
          const blend = (values: Float32Array, width: number, at: number): number =>
            weights.reduce(
              (sum, weight, k) => sum + weight * values[width * indices[3 * t + k] + at],
              0,
            );
          const pixel = (side - 1 - y) * side + x;
          if (!weights.every((weight) => weight >= 0) || blend(positions, 3, 2) <= depths[pixel])
            continue;
          depths[pixel] = blend(positions, 3, 2);
          const [u, v] = [0, 1].map(
            (at) => Math.floor(blend(uvs, 2, at) * SAMPLED) & (SAMPLED - 1),
          );
          const channel = (at: number): number =>
            shade *
            (texels?.[4 * (v * SAMPLED + u) + at] ?? 255) *
            blend(colors, 4, at) ** (1 / GAMMA);
          picture.data.set([channel(0), channel(1), channel(2), 255], 4 * pixel);
        }
      }
    }
  });
  return picture;
}
