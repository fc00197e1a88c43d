import { unionOf } from '../../../geometry/bounds';
import type { Gameplay } from '../../../project/schema';
import { GRAVITY } from '../../state/clock';
import { totalMass, type SimBuilding } from '../../state/parts';

/** Beyond this, a building is braced no more for being more slender. */
const MOST_SLENDER = 2;

/** N·m that bend a rectangle of these metres and pascals, the easier way. */
export function bendingStrength(width: number, depth: number, strength: number): number {
  return (strength * width * depth * Math.min(width, depth)) / 6;
}

/**
 * The N·m that a hinge at a height bears at least. A slender building is taken to be braced for the
 * weight above, or a tower would buckle under its tank and never topple whole.
 */
export function bracingOf(building: SimBuilding, gameplay: Gameplay): (height: number) => number {
  const fabric = building.parts.filter(({ role }) => role !== 'fitting');
  const legs = fabric.filter(({ role, authored }) => role === 'frame' && authored.grounded);
  if (legs.length === 0) return () => 0;
  const { min, max } = unionOf(fabric.map(({ bounds }) => bounds));
  const moment = fabric.reduce((sum, part) => sum + part.mass * (part.position[1] - min[1]), 0);
  const breadth = Math.max(max[0] - min[0], max[2] - min[2]);
  const slenderness = Math.min(MOST_SLENDER, moment / totalMass(fabric) / breadth);
  const arm = gameplay.bracingArm * slenderness * slenderness;
  return (height) =>
    (arm * GRAVITY * totalMass(fabric.filter(({ bounds }) => bounds.max[1] > height))) /
    legs.length;
}
