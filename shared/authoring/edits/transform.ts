import { centreOf, unionOf } from '../../geometry/bounds';
import { tidy } from '../../geometry/exactMath';
import { combine, fromEuler, rotate, toEuler, type Quat } from '../../geometry/quat';
import { boundsOf } from '../../geometry/solid';
import {
  add,
  addScaled,
  AXES,
  dot,
  mapVec3,
  scale,
  subtract,
  type Vec3,
} from '../../geometry/vec3';
import type { Draft } from '../../project/edit';
import { sortedById } from '../../project/ids';
import { mirroredHulls } from '../../project/moduleParts';
import type { Project } from '../../project/project';
import { SMALLEST_SIZE, type Copy, type Part } from '../../project/schema';
import { partsById, updateParts } from './parts';

export function tidied(vector: Vec3): Vec3 {
  return mapVec3(vector, tidy);
}

/** Where a movement takes a point, and how it turns a direction. */
interface Movement {
  point(point: Vec3): Vec3;
  direction(direction: Vec3): Vec3;
  /** For a reflection: the flag of a prefab's copy that it flips. */
  readonly reflects?: 'mirrorX' | 'mirrorZ';
}

type Reorient = (
  part: Pick<Part, 'rotation' | 'shape' | 'points' | 'hulls' | 'module' | 'mirrored'>,
) => Partial<Part>;

/** A joint goes with its first part; a rope's far end goes with its second part, if it has one. */
function carryJoints(draft: Draft, ids: ReadonlySet<string>, movement: Movement): void {
  const moved = (point: Vec3 | undefined): Vec3 | undefined =>
    point && tidied(movement.point(point));
  for (const { id, type, a, b, anchor, anchorB, axis } of draft.project.joints.values()) {
    // In a mirror a hinge turns the other way about its axis.
    const sense = movement.reflects && type === 'revolute' ? -1 : 1;
    if (ids.has(a))
      draft.update('joints', id, {
        anchor: moved(anchor),
        axis: tidied(scale(movement.direction(axis), sense)),
      });
    if (ids.has(b ?? a)) draft.update('joints', id, { anchorB: moved(anchorB) });
  }
}

/** Whether all that there is of a prefab's copy is among these parts. */
export function isAmong({ parts }: Project, copy: Copy, ids: ReadonlySet<string>): boolean {
  return (
    copy.parts.some(([, id]) => ids.has(id)) &&
    copy.parts.every(([, id]) => ids.has(id) || !parts.has(id))
  );
}

/** A prefab's copy goes along when all of its parts do. Parts that go alone become overrides. */
function carryCopies(
  draft: Draft,
  ids: ReadonlySet<string>,
  { point, reflects }: Movement,
  reorient: Reorient,
): void {
  const { project } = draft;
  const goes = (copy: Copy): boolean => isAmong(project, copy, ids);
  const carried = (copy: Copy): Copy => ({
    ...copy,
    position: tidied(point(copy.position)),
    rotation: reorient({ rotation: copy.rotation, shape: 'box' }).rotation ?? copy.rotation,
    ...(reflects && { [reflects]: !copy[reflects] }),
  });
  for (const { id, copies } of project.prefabs.values()) {
    if (copies.some(goes))
      draft.update('prefabs', id, {
        copies: copies.map((one) => (goes(one) ? carried(one) : one)),
      });
  }
}

function displace(
  draft: Draft,
  ids: Iterable<string>,
  movement: Movement,
  reorient: Reorient,
): void {
  const moving = new Set(ids);
  updateParts(draft, moving, (part) => ({
    ...reorient(part),
    position: tidied(movement.point(part.position)),
  }));
  carryJoints(draft, moving, movement);
  carryCopies(draft, moving, movement, reorient);
}

export function moveParts(draft: Draft, ids: Iterable<string>, offset: Vec3): void {
  displace(
    draft,
    ids,
    { point: (point) => add(point, offset), direction: (same) => same },
    () => ({}),
  );
}

export function rotateParts(draft: Draft, ids: Iterable<string>, pivot: Vec3, turn: Quat): void {
  const direction = (vector: Vec3): Vec3 => rotate(turn, vector);
  displace(
    draft,
    ids,
    { point: (point) => add(pivot, direction(subtract(point, pivot))), direction },
    (part) => ({
      rotation: tidied(toEuler(combine(turn, fromEuler(part.rotation)))),
    }),
  );
}

/** Reflects the parts in the upright plane where X (axis 0) or Z (axis 2) equals `level`. */
export function mirrorParts(draft: Draft, ids: Iterable<string>, axis: 0 | 2, level: number): void {
  const about =
    (centre: number) =>
    (vector: Vec3): Vec3 =>
      mapVec3(vector, (value, i) => (i === axis ? 2 * centre - value : value));
  const reflects = axis === 0 ? 'mirrorX' : 'mirrorZ';
  displace(draft, ids, { point: about(level), direction: about(0), reflects }, (part) => {
    const [x, y, z, w] = fromEuler(part.rotation);
    const reflected: Quat = axis === 0 ? [x, -y, -z, w] : [-x, -y, z, w];
    if (part.module ?? part.hulls) {
      // A reflection in Z is one in X and half a turn.
      const rotation = toEuler(axis === 0 ? reflected : combine(reflected, fromEuler([0, 180, 0])));
      const mirrored = part.module && !part.mirrored ? true : undefined;
      return {
        rotation: tidied(rotation),
        hulls: part.hulls && mirroredHulls(part.hulls),
        mirrored,
      };
    }
    // A wedge is its own mirror image in Z, so half a turn stands in for a reflection in X.
    const turned =
      part.shape === 'wedge' && axis === 0 ? combine(reflected, fromEuler([0, 180, 0])) : reflected;
    return { rotation: tidied(toEuler(turned)), points: part.points?.map(about(0)) };
  });
}

export const ALIGNMENTS = ['lowest', 'middle', 'highest', 'even spacing'] as const;

/** Lines the parts up with the edge or middle of their joint bounds, or spaces their centres evenly. */
export function alignParts(
  draft: Draft,
  ids: Iterable<string>,
  axis: number,
  alignment: (typeof ALIGNMENTS)[number],
): void {
  const parts = sortedById(partsById(draft.project, ids)).sort(
    (a, b) => a.position[axis] - b.position[axis],
  );
  const whole = unionOf(parts.map(boundsOf));
  const [first, last] = [parts[0], parts[parts.length - 1]].map((part) => part?.position[axis]);
  parts.forEach((part, i) => {
    const own = boundsOf(part);
    const shifts = {
      lowest: whole.min[axis] - own.min[axis],
      middle: centreOf(whole)[axis] - centreOf(own)[axis],
      highest: whole.max[axis] - own.max[axis],
      'even spacing':
        first + ((last - first) * i) / Math.max(1, parts.length - 1) - part.position[axis],
    };
    moveParts(draft, [part.id], scale(AXES[axis], shifts[alignment]));
  });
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
