import { boundsOfPoints } from '../../../geometry/bounds';
import type { Vec3 } from '../../../geometry/vec3';
import type { Marker } from '../../../project/schema/site';
import type { MarkerReading } from '../fireFrame';
import { headOf, isInView } from '../markerGeometry';
import { flameOf } from './flames';
import type { Fuel } from './fuel';
import { wallBetween, type Surroundings } from './surroundings';

/** Ticks between one look and the next, and the flames that a guard tries in each. */
const LOOK_TICKS = 30;
const GLANCES = 3;

/** The people in the level. With no smoke, all that can happen to one is to see a flame. */
export class Guards {
  private readonly sightings = new Map<Marker, Vec3>();

  constructor(
    private readonly surroundings: Surroundings,
    private readonly markers: readonly Marker[],
  ) {}

  get readings(): MarkerReading[] {
    return this.markers.map((marker) => ({
      id: marker.id,
      visibility: 1,
      breathability: 1,
      suffocating: false,
      sawFireAt: this.sightings.get(marker) ?? null,
    }));
  }

  step(burning: ReadonlySet<Fuel>, tick: number): void {
    if (tick % LOOK_TICKS !== 0) return;
    for (const marker of this.markers) {
      if (marker.kind === 'guard' && !this.sightings.has(marker))
        this.look(marker, burning, tick / LOOK_TICKS);
    }
  }

  /** In a large fire, each look tries other flames. */
  private look(guard: Marker, burning: ReadonlySet<Fuel>, look: number): void {
    const { surroundings } = this;
    const head = headOf(guard);
    const inView = [...burning]
      .map(({ flames }) => flames[look % flames.length])
      .filter((flame) => flame.alight && isInView(guard, flame.point));
    for (let glance = 0; glance < Math.min(GLANCES, inView.length); glance++) {
      const flame = inView[(look * GLANCES + glance) % inView.length];
      const point = flameOf(flame);
      const walls = surroundings
        .wallsIn(boundsOfPoints([head, point]))
        .filter(({ solid }) => solid.material.look !== 'glass');
      // A post's flame is on all its sides, but a wall hides one on its far face.
      const own = flame.fuel.depth > 0 ? flame.fuel.part : null;
      if (wallBetween(walls, head, point, own) || surroundings.isBehindScenery(head, point))
        continue;
      this.sightings.set(guard, point);
      surroundings.state.log.emit({ type: 'guard_saw_fire', marker: guard.id }, flame.cause);
      return;
    }
  }
}
