import { dot, type Vec3 } from '../../../geometry/vec3';
import type { SimBuilding, SimPart } from '../../state/parts';
import { depthOf } from './floor';

/** Metres. A prop reaches this close to the building's floor, and stands at least this tall. */
const FOOT_CLEARANCE = 0.5;
const LEAST_HEIGHT = 1;

/**
 * What is left upright on the ground floor within a share of the building's depth from its damaged
 * side. A wall that has merely lost its links would stay balanced there, and hold that side up.
 * The roof holds nothing up, and is left whole.
 */
export function propsWithin(building: SimBuilding, side: Vec3, share: number): SimPart[] {
  const places = building.parts
    .filter(({ role }) => role !== 'fitting')
    .map(({ authored }) => dot(authored.position, side));
  const [rear, front] = [Math.min(...places), Math.max(...places)];
  const frame = building.parts.filter(({ role }) => role === 'frame');
  const eaves = Math.max(...frame.map(({ authored }) => authored.position[1]));
  return building.parts.filter((part) => {
    if (!part.body || dot(part.position, side) < front - share * (front - rear)) return false;
    if (frame.length > 0 && part.authored.position[1] > eaves) return false;
    const { min, max } = part.bounds;
    return max[1] - min[1] > LEAST_HEIGHT && -depthOf(part) < FOOT_CLEARANCE;
  });
}
