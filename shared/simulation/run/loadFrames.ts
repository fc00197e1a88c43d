import type { SimBuilding } from '../state/parts';
import type { LinkLoad } from '../rules/loads/linkLoad';
import type { Overloads } from '../rules/loads/overloads';
import { isSound } from '../rules/structure/support';

/** Offsets in one link's run of `BuildingLoads.links`. `a` and `b` index `RunInfo.partIds`. */
export const LOAD_FIELD = { a: 0, b: 1, utilisation: 2, force: 3, moment: 6 } as const;
export const LOAD_STRIDE = 9;
/** The change in any link's utilisation that is worth a new snapshot. */
const NOTICEABLE = 0.01;

/** Every link that still joins two standing parts. None, once the building is compromised. */
export interface BuildingLoads {
  readonly building: string;
  readonly links: Float32Array;
}

function pack(loads: readonly LinkLoad[]): Float32Array {
  const packed = new Float32Array(loads.length * LOAD_STRIDE);
  loads.forEach(({ link, utilisation, force, moment }, i) => {
    const at = i * LOAD_STRIDE;
    packed[at + LOAD_FIELD.a] = link.a.index;
    packed[at + LOAD_FIELD.b] = link.b.index;
    packed[at + LOAD_FIELD.utilisation] = utilisation;
    packed.set(force, at + LOAD_FIELD.force);
    packed.set(moment, at + LOAD_FIELD.moment);
  });
  return packed;
}

/** Remembers what earlier frames said of each building's loads. Nothing in the run reads it. */
export class LoadFrames {
  private readonly sent = new Map<SimBuilding, readonly number[]>();

  constructor(private readonly overloads: Overloads) {}

  /** The buildings whose loads have changed. One that was never sent is as built. */
  take(buildings: readonly SimBuilding[]): BuildingLoads[] {
    return buildings.flatMap((building) => {
      const loads = this.overloads.loadsOf(building)?.filter(({ link }) => isSound(link));
      if (!loads) return [];
      const sent = this.sent.get(building);
      const isSame = (load: LinkLoad, i: number): boolean =>
        Math.abs(load.utilisation - (sent?.[i] ?? Infinity)) < NOTICEABLE;
      if (sent?.length === loads.length && loads.every(isSame)) return [];
      this.sent.set(
        building,
        loads.map((load) => load.utilisation),
      );
      return [{ building: building.authored.id, links: pack(loads) }];
    });
  }
}
