import { centreOf, unionOf } from '../../../geometry/bounds';
import { rotate } from '../../../geometry/quat';
import { add, AXES, cross, dot, scale, subtract, UP } from '../../../geometry/vec3';
import { GRAVITY } from '../../state/clock';
import { AT_REST, type Motion } from '../../state/motion';
import type { SimPart } from '../../state/parts';
import { thinnestAxis } from '../../state/simSolid';

/** Height over thickness from which something let go on its edge is tipped off balance. */
const SLENDER = 8;
/** Its spin, as a multiple of the least that would take it over its edge. */
const TIPPING_MARGIN = 2.5;

/** An exact model balances a wall on its edge for ever, so start it leaning out of the building. */
export function tippingMotion(group: readonly SimPart[]): Motion {
  const largest = group.reduce((a, b) => (b.mass > a.mass ? b : a));
  const axis = thinnestAxis(largest.size);
  const facing = rotate(largest.rotation, AXES[axis]);
  const bounds = unionOf(group.map((part) => part.bounds));
  const height = bounds.max[1] - bounds.min[1];
  const thickness = group.reduce((most, part) => {
    const halfDepth = AXES.reduce(
      (sum, unit, i) =>
        sum + (Math.abs(dot(rotate(part.rotation, unit), facing)) * part.size[i]) / 2,
      0,
    );
    const offset = Math.abs(dot(subtract(part.position, largest.position), facing));
    return Math.max(most, 2 * (offset + halfDepth));
  }, 0);
  if (Math.abs(facing[1]) > 1 / SLENDER || height < SLENDER * thickness) return AT_REST;

  const centre = centreOf(bounds);
  const outward = dot(subtract(centre, centreOf(largest.building.bounds)), facing) < 0 ? -1 : 1;
  // A slab pivoting on its foot: ½ (h² / 3) ω² must lift its centre by t² / 4h.
  const leastSpin = (thickness / height) * Math.sqrt((1.5 * GRAVITY) / height);
  return {
    centre: add(centre, [0, -height / 2, 0]),
    velocity: AT_REST.velocity,
    spin: scale(cross(UP, facing), outward * TIPPING_MARGIN * leastSpin),
  };
}
