import { tidy } from '../../geometry/exactMath';
import { combine, fromEuler, rotate, toEuler, type Quat } from '../../geometry/quat';
import { add, addScaled, AXES, dot, mapVec3, subtract, type Vec3 } from '../../geometry/vec3';
import type { Draft } from '../../project/edit';
import { SMALLEST_SIZE } from '../../project/schema';
import { updateParts } from './parts';

export function tidied(vector: Vec3): Vec3 {
  return mapVec3(vector, tidy);
}

export function moveParts(draft: Draft, ids: Iterable<string>, offset: Vec3): void {
  updateParts(draft, ids, (part) => ({ position: tidied(add(part.position, offset)) }));
}

export function rotateParts(draft: Draft, ids: Iterable<string>, pivot: Vec3, turn: Quat): void {
  updateParts(draft, ids, (part) => ({
    position: tidied(add(pivot, rotate(turn, subtract(part.position, pivot)))),
    rotation: tidied(toEuler(combine(turn, fromEuler(part.rotation)))),
  }));
}

/** Pushes out, by `metres`, the face of each part that looks most nearly along `outward`. */
export function pushFaces(
  draft: Draft,
  ids: Iterable<string>,
  outward: Vec3,
  metres: number,
): void {
  updateParts(draft, ids, (part) => {
    const axes = AXES.map((axis) => rotate(fromEuler(part.rotation), axis));
    const alignments = axes.map((axis) => Math.abs(dot(axis, outward)));
    const pushed = alignments.indexOf(Math.max(...alignments));
    const extent = Math.max(SMALLEST_SIZE, part.size[pushed] + metres);
    const shift = (Math.sign(dot(axes[pushed], outward)) * (extent - part.size[pushed])) / 2;
    return {
      size: tidied(mapVec3(part.size, (value, axis) => (axis === pushed ? extent : value))),
      position: tidied(addScaled(part.position, axes[pushed], shift)),
    };
  });
}
