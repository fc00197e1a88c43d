import type { Bounds } from '../../../geometry/bounds';
import { clamp } from '../../../geometry/exactMath';
import { distance, mapVec3, mean, type Vec3 } from '../../../geometry/vec3';
import type { Project } from '../../../project/project';
import type { Action } from '../../../project/schema';
import type { Bodies } from '../rapier/bodies';
import type { SimBuilding, SimPart } from '../../state/parts';
import { blastRadius } from '../../rules/weapons/dynamite';
import { bakeOf, type Bake, type Rehearse } from './bake';
import { BakedCollapse } from './bakedCollapse';
import { failingSide, sideNearest } from './side';
import { isolate } from './isolate';

function distanceTo({ min, max }: Bounds, point: Vec3): number {
  return distance(
    mapVec3(point, (value, axis) => clamp(value, min[axis], max[axis])),
    point,
  );
}

/** Decides which buildings are far from the viewpoint, and plays their collapses from bakes. */
export class DistanceDetail {
  /** Null for a building that was near when it began to fall. */
  private readonly collapses = new Map<SimBuilding, BakedCollapse | null>();

  constructor(
    private readonly project: Project,
    private readonly buildings: readonly SimBuilding[],
    private readonly bodies: Bodies,
    private readonly rehearse: Rehearse,
  ) {}

  moveViewpoint(viewpoint: Vec3): void {
    for (const building of this.buildings) {
      building.far = distanceTo(building.bounds, viewpoint) > this.project.settings.detailDistance;
    }
  }

  /** Bakes the collapses that a script looks set to cause, so that the run need not wait for them. */
  prepareFor(actions: readonly Action[]): void {
    for (const building of this.buildings) {
      if (!building.far) continue;
      const blows = actions.flatMap((action) => this.blowTo(building, action));
      if (blows.length > 0) this.bake(building, sideNearest(building, mean(blows)));
    }
  }

  /** Takes the released parts that will follow a bake, and gives those that need bodies. */
  adopt(released: readonly SimPart[]): SimPart[] {
    return released.filter((part) => !this.collapseOf(part.building)?.adopt(part));
  }

  step(tick: number): void {
    for (const collapse of this.collapses.values()) collapse?.step(tick);
  }

  private collapseOf(building: SimBuilding): BakedCollapse | null {
    if (building.compromised && !this.collapses.has(building)) {
      const bake = building.far ? this.bake(building, failingSide(building)) : null;
      this.collapses.set(building, bake && new BakedCollapse(building, bake, this.bodies));
    }
    return this.collapses.get(building) ?? null;
  }

  private bake(building: SimBuilding, side: Vec3): Bake {
    return bakeOf(isolate(this.project, building, side), this.rehearse);
  }

  /** Where an action strikes a building hard, if it does. */
  private blowTo(building: SimBuilding, action: Action): Vec3[] {
    if (action.type === 'dynamite') {
      const reaches = distanceTo(building.bounds, action.position) < blastRadius(action.sticks);
      return reaches ? [action.position] : [];
    }
    const part = action.type === 'damage' ? this.project.parts.get(action.part) : undefined;
    return part?.buildingId === building.authored.id ? [part.position] : [];
  }
}
