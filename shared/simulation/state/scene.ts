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

function isOutOfReach({ position, radius }: SimSolid, { min, max }: Bounds): boolean {
  for (let axis = 0; axis < 3; axis++) {
    if (position[axis] + radius < min[axis] || position[axis] - radius > max[axis]) return true;
  }
  return false;
}

/** Answers "what is here?" for standing parts, loose parts and fragments. */
export class Scene {
  private readonly unindexed: WaitingBuildings;
  private readonly standing = new SpatialIndex<SimPart>();
  /** These move every tick and are few, so a scan is cheaper than an index. */
  private readonly loose = new Set<SimSolid>();

  constructor(buildings: readonly SimBuilding[]) {
    this.unindexed = new WaitingBuildings(buildings);
  }

  addLoose(solid: SimSolid): void {
    this.loose.add(solid);
  }

  removeLoose(solid: SimSolid): void {
    this.loose.delete(solid);
  }

  /** Call when a standing part has moved. */
  moveStanding(part: SimPart): void {
    this.standing.set(part, part.bounds);
  }

  /** By index. */
  solidsIn(bounds: Bounds): SimSolid[] {
    return [...this.standingIn(bounds), ...this.looseIn(bounds)].sort(byIndex);
  }

  /** By index. */
  standingIn(bounds: Bounds): SimSolid[] {
    for (const building of this.unindexed.takeIn(bounds)) {
      for (const part of building.parts) if (part.standing) this.standing.set(part, part.bounds);
    }
    const standing = this.standing.query(bounds).filter((part) => part.standing);
    return standing.sort(byIndex);
  }

  /** In the order in which they came loose. */
  looseIn(bounds: Bounds): SimSolid[] {
    const found: SimSolid[] = [];
    for (const solid of this.loose) {
      if (!isOutOfReach(solid, bounds) && overlap(solid.bounds, bounds)) found.push(solid);
    }
    return found;
  }
}
