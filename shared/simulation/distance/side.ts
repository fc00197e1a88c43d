import { centreOf } from '../../geometry/bounds';
import { addScaled, dot, subtract, ZERO, type Vec3 } from '../../geometry/vec3';
import { damagedSide } from '../rules/collapse/direction';
import type { SimBuilding } from '../state/parts';

/** East, west, south and north. */
const SIDES: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
];

function sideToward(direction: Vec3): Vec3 {
  return SIDES.reduce((best, side) => (dot(side, direction) > dot(best, direction) ? side : best));
}

/** The side on which a building has been hurt most. */
export function failingSide(building: SimBuilding): Vec3 {
  const centre = centreOf(building.bounds);
  const hurt = building.parts.reduce((sum, { authored, integrityCost, health }) => {
    const lost = integrityCost * (1 - health / authored.health);
    return addScaled(sum, subtract(authored.position, centre), lost);
  }, ZERO);
  return sideToward(damagedSide(building) ?? hurt);
}
