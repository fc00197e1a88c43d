import { overlap, type Bounds } from '../../geometry/bounds';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { byIndex, type SimSolid } from './simSolid';
import type { SimBuilding, SimPart } from './parts';

/** Metres. */
const BUILDING_CELL_SIZE = 16;

/** Buildings that are waiting for some piece of set-up, which is put off until they are near. */
export class WaitingBuildings {
  private readonly index = new SpatialIndex<SimBuilding>(BUILDING_CELL_SIZE);
  private count = 0;

  constructor(buildings: readonly SimBuilding[]) {
    for (const building of buildings) {
      if (building.parts.length === 0) continue;
      this.index.set(building, building.bounds);
      this.count++;
    }
  }

  /** Gives each building once, the first time that it touches the bounds; by index. */
  takeIn(bounds: Bounds): SimBuilding[] {
    if (this.count === 0) return [];
    const reached = this.index.query(bounds).sort(byIndex);
    for (const building of reached) this.index.delete(building);
    this.count -= reached.length;
    return reached;
  }
}

/** Those of the solids whose bounds touch these, in the order given. */
export function touching<Solid extends SimSolid>(solids: Iterable<Solid>, bounds: Bounds): Solid[] {
  const found: Solid[] = [];
  for (const solid of solids) {
    if (!isOutOfReach(solid, bounds) && overlap(solid.bounds, bounds)) found.push(solid);
  }
  return found;
}

function isOutOfReach({ position, radius }: SimSolid, { min, max }: Bounds): boolean {
  return (
    position[0] + radius < min[0] ||
    position[0] - radius > max[0] ||
    position[2] + radius < min[2] ||
    position[2] - radius > max[2]
  );
}

/** Answers "which parts are here?". */
export class Scene {
  /** The parts that have a body. They move every tick, so a scan is cheaper than an index. */
  readonly movable = new Set<SimPart>();
  private readonly unindexed: WaitingBuildings;
  private readonly fixed = new SpatialIndex<SimPart>();

  constructor(buildings: readonly SimBuilding[]) {
    this.unindexed = new WaitingBuildings(buildings);
  }

  /** By index. */
  partsIn(bounds: Bounds): SimPart[] {
    return [...this.fixedIn(bounds), ...touching(this.movable, bounds)].sort(byIndex);
  }

  /** The standing parts that have no body, by index. */
  fixedIn(bounds: Bounds): SimPart[] {
    const isFixed = (part: SimPart): boolean => part.standing && !part.body;
    for (const building of this.unindexed.takeIn(bounds)) {
      for (const part of building.parts) if (isFixed(part)) this.fixed.set(part, part.bounds);
    }
    return this.fixed.query(bounds).filter(isFixed).sort(byIndex);
  }
}
