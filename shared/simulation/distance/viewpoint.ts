import type { Bounds } from '../../geometry/bounds';
import { clamp } from '../../geometry/exactMath';
import { distance, mapVec3, type Vec3 } from '../../geometry/vec3';
import type { Change } from '../state/changes';
import type { SimBuilding } from '../state/parts';

export function distanceTo({ min, max }: Bounds, point: Vec3): number {
  return distance(
    mapVec3(point, (value, axis) => clamp(value, min[axis], max[axis])),
    point,
  );
}

/** Where the run is seen from. The rules never read it. */
export class Viewpoint {
  /** `detailDistance` is in metres. With no `position`, everything is near. */
  constructor(
    private readonly detailDistance: number,
    private position?: Vec3,
  ) {}

  isFar({ bounds }: SimBuilding): boolean {
    return this.position !== undefined && distanceTo(bounds, this.position) > this.detailDistance;
  }

  apply(changes: readonly Change[]): void {
    for (const change of changes) if (change.type === 'viewpoint') this.position = change.position;
  }
}
