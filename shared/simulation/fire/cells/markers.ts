import { addScaled, type Vec3 } from '../../../geometry/vec3';
import type { Marker } from '../../../project/schema/site';
import type { Cause } from '../../state/events';
import { cellCentre } from '../cellAddress';
import { CHUNK_CELLS, type MarkerReading } from '../fireFrame';
import type { FireWorld } from '../fireWorld';
import { GAS, type GasGrid } from './gasGrid';
import { gazeOf, headOf, isInView } from '../markerGeometry';
import type { Senses } from './senses';

/** Steps between one reading of the markers and the next. */
const READING_STEPS = 10;
/** Suffocation starts below the first breathability and ends above the second, so it cannot flutter. */
const BREATH = { lost: 0.5, regained: 0.75 } as const;
/** A guard notices a flame of this strength, at this visibility. */
const NOTICED = { flame: 0.15, visibility: 0.1 } as const;
/** The lines of sight that a guard tries in one reading. */
const MOST_GLANCES = 48;
/** The bits of a cell's place that say which eighth of its chunk it is in. */
const EIGHTH = 0b100100100;

/** The people in the level: what each can see and breathe, and the events when that changes. */
export class Markers {
  readings: readonly MarkerReading[];

  constructor(
    private readonly markers: readonly Marker[],
    private readonly grid: GasGrid,
    private readonly senses: Senses,
    private readonly world: Pick<FireWorld, 'emit'>,
    private readonly blame: (point: Vec3) => Cause,
  ) {
    this.readings = markers.map(({ id }) => ({
      id,
      visibility: 1,
      breathability: 1,
      suffocating: false,
      sawFireAt: null,
    }));
  }

  /** They need another reading even if the fire has gone. */
  get isBusy(): boolean {
    return this.readings.some(({ visibility, breathability }) => visibility * breathability < 1);
  }

  step(step: number): void {
    if (step % READING_STEPS !== 0) return;
    let flames: Vec3[] | undefined;
    this.readings = this.markers.map((marker, i) => {
      const before = this.readings[i];
      const head = headOf(marker);
      const ahead = addScaled(head, gazeOf(marker), marker.sightRange);
      const breathability = this.senses.breathability(head);
      const suffocating = breathability < (before.suffocating ? BREATH.regained : BREATH.lost);
      if (suffocating !== before.suffocating) {
        const type = suffocating ? 'suffocation_started' : 'suffocation_ended';
        this.world.emit({ type, marker: marker.id }, suffocating ? this.blame(head) : null);
      }
      let { sawFireAt } = before;
      if (marker.kind === 'guard' && !sawFireAt) {
        sawFireAt = this.flameSeenBy(marker, (flames ??= this.flames()), step / READING_STEPS);
        if (sawFireAt) {
          this.world.emit({ type: 'guard_saw_fire', marker: marker.id }, this.blame(sawFireAt));
        }
      }
      const visibility = this.senses.visibilityAhead(head, ahead);
      return { id: marker.id, visibility, breathability, suffocating, sawFireAt };
    });
  }

  /** In a large fire, each reading tries a different share of the flames. */
  private flameSeenBy(guard: Marker, flames: readonly Vec3[], reading: number): Vec3 | null {
    const head = headOf(guard);
    const inView = flames.filter((flame) => isInView(guard, flame));
    const stride = Math.ceil(inView.length / MOST_GLANCES);
    const tried = inView.filter((_, i) => i % stride === reading % stride);
    return tried.find((flame) => this.senses.visibility(head, flame) >= NOTICED.visibility) ?? null;
  }

  /** The strongest flame in each eighth of each chunk. */
  private flames(): Vec3[] {
    const { gas, chunks, cellSize } = this.grid;
    const flames: Vec3[] = [];
    for (const { key, base } of chunks.values()) {
      const strongest = new Map<number, number>();
      const flameIn = (place: number): number => gas[base + place + GAS.FLAME];
      for (let place = 0; place < CHUNK_CELLS; place++) {
        if (flameIn(place) < NOTICED.flame) continue;
        const rival = strongest.get(place & EIGHTH) ?? place;
        if (flameIn(place) >= flameIn(rival)) strongest.set(place & EIGHTH, place);
      }
      for (const place of strongest.values()) {
        flames.push(cellCentre(key * CHUNK_CELLS + place, cellSize));
      }
    }
    return flames;
  }
}
