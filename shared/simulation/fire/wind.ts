import { overlap, type Bounds } from '../../geometry/bounds';
import { add, addScaled, type Vec3 } from '../../geometry/vec3';
import type { WindZone } from '../../project/schema/site';
import { CHUNK_CELLS, CHUNK_EDGE } from './fireFrame';

function boundsOfZone({ position, size }: WindZone): Bounds {
  return { min: addScaled(position, size, -0.5), max: addScaled(position, size, 0.5) };
}

/** The global wind, and the zones that add to it. All in m/s. */
export class Wind {
  private readonly zones: readonly { readonly bounds: Bounds; readonly velocity: Vec3 }[];

  constructor(
    public global: Vec3,
    zones: readonly WindZone[],
  ) {
    this.zones = zones.map((zone) => ({ bounds: boundsOfZone(zone), velocity: zone.velocity }));
  }

  /** Where no fire disturbs the air. */
  at(point: Vec3, roofed = false): Vec3 {
    let wind: Vec3 = roofed ? [0, 0, 0] : this.global;
    for (const { bounds, velocity } of this.zones) {
      if (overlap(bounds, { min: point, max: point })) wind = add(wind, velocity);
    }
    return wind;
  }

  /** For each axis, what the zones add in each cell of a chunk; null if none touches it. */
  zonesInChunk(chunk: Bounds, cellSize: number): Float32Array[] | null {
    if (!this.zones.some(({ bounds }) => overlap(bounds, chunk))) return null;
    const winds = [0, 1, 2].map(() => new Float32Array(CHUNK_CELLS));
    for (let place = 0; place < CHUNK_CELLS; place++) {
      const [x, y, z] = [place % CHUNK_EDGE, (place >> 3) % CHUNK_EDGE, place >> 6];
      const centre = addScaled(chunk.min, [x + 0.5, y + 0.5, z + 0.5], cellSize);
      this.at(centre, true).forEach((speed, axis) => (winds[axis][place] = speed));
    }
    return winds;
  }
}
