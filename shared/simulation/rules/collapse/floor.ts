import { worldVertices, type Solid } from '../../../geometry/solid';
import { addScaled, UP } from '../../../geometry/vec3';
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
    const [x, y, z] = addScaled(terrain.unburied(corner), UP, 0.01);
    return (
      Math.max(
        bounds.min[1],
        terrain.raycastScenery([x, y, z], [0, -1, 0])?.point[1] ?? -Infinity,
      ) - corner[1]
    );
  });
  return Math.max(...depths);
}
