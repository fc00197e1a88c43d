import { worldVertices, type Solid } from '../../../geometry/solid';
import { addScaled, DOWN, UP } from '../../../geometry/vec3';
import type { SimPart } from '../../state/parts';

/**
 * Metres from a part's underside up to its building's floor, so negative for one that is above it.
 * The floor is the building's lowest point, or the scenery where that is higher.
 */
export function depthOf(part: SimPart, pose: Solid = part): number {
  const { bounds, terrain } = part.building;
  if (terrain.sceneryBounds.length === 0 && pose === part)
    return bounds.min[1] - part.bounds.min[1];
  const depths = worldVertices(pose).map((corner) => {
    const above = addScaled(terrain.unburied(corner), UP, 0.01);
    const scenery = terrain.raycastScenery(above, DOWN)?.point[1] ?? -Infinity;
    return Math.max(bounds.min[1], scenery) - corner[1];
  });
  return Math.max(...depths);
}

/** False only if `depthOf` is no more than this. It casts no ray, so it can be asked every tick. */
export function mayBeDeeperThan({ building, bounds }: SimPart, metres: number): boolean {
  return (
    building.bounds.min[1] - bounds.min[1] > metres ||
    building.terrain.mayRiseTo(bounds.min[1] + metres, bounds)
  );
}
