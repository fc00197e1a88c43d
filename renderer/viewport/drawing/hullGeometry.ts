import { BufferGeometry, Float32BufferAttribute } from 'three';
import type { Hull } from '../../../shared/geometry/hull';
import { add, normalize, ZERO, type Vec3 } from '../../../shared/geometry/vec3';

/** With `round`, the upright sides are shaded as one curved surface, as a cylinder's. */
export function hullGeometry(hull: Hull, round: boolean): BufferGeometry {
  const positions: Vec3[] = [];
  const normals: Vec3[] = [];
  const faces = (hull.compound ?? [{ hull, offset: ZERO }]).flatMap(
    ({ hull: { faces: own }, offset }) => own.map((face) => ({ ...face, offset })),
  );
  for (const { corners, normal, offset } of faces) {
    const curved = round && Math.abs(normal[1]) < 0.5;
    for (let i = 2; i < corners.length; i++) {
      for (const corner of [corners[0], corners[i - 1], corners[i]]) {
        positions.push(add(corner, offset));
        normals.push(curved ? normalize([corner[0], 0, corner[2]]) : normal);
      }
    }
  }
  return new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions.flat(), 3))
    .setAttribute('normal', new Float32BufferAttribute(normals.flat(), 3));
}
