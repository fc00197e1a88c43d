import { toLocal } from '../../geometry/pose';
import { inverse, rotate } from '../../geometry/quat';
import { nearestPoint, solidOf } from '../../geometry/solid';
import { AXES, cross, distance, length, scale, subtract, UP, type Vec3 } from '../../geometry/vec3';
import { massOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { sortedById, type IdSource } from '../../project/ids';
import type { Project } from '../../project/project';
import { jointSchema, type Joint, type JointType, type Part } from '../../project/schema';
import { GRAVITY, TICKS_PER_SECOND } from '../../simulation';
import { tidied } from '../edits/transform';

/** A new joint is at least this many times as strong as the weight of what it holds, with a bullet. */
const SAFETY = 2;
/** A hinge within this share of a face's half-width of its middle is an axle. */
const HUB = 0.4;
/** From this share outward, a point is at the face's edge or beyond it. */
const RIM = 0.999;

export interface JointPlan {
  readonly type: JointType;
  readonly a: string;
  readonly b?: string;
  readonly anchor: Vec3;
  /** Used only by a rope. */
  readonly anchorB: Vec3;
  readonly axis: Vec3;
}

/**
 * A slider runs lengthways. A hinge in the middle of a face is an axle through it, and any other lies
 * along an edge of the part's broadest face, as on a door or a hatch: the edge at which the `holder`
 * is, or else the nearest.
 */
export function likelyAxis(
  type: JointType,
  part: Part,
  point: Vec3,
  normal: Vec3,
  holder?: Part,
): Vec3 {
  const { size } = part;
  const solid = solidOf(part);
  const along = (axis: number): Vec3 => rotate(solid.rotation, AXES[axis]);
  if (type === 'prismatic') return along(size[0] >= size[2] ? 0 : 2);
  if (type !== 'revolute') return UP;
  const outward = (axis: number, place = point): number =>
    Math.abs(toLocal(solid, place)[axis]) / (size[axis] / 2);
  const facing = rotate(inverse(solid.rotation), normal).map(Math.abs);
  const across = [0, 1, 2].filter((axis) => axis !== facing.indexOf(Math.max(...facing)));
  if (across.every((axis) => outward(axis) < HUB)) return normal;
  const [, first, second] = [0, 1, 2].sort((a, b) => size[a] - size[b] || a - b);
  const marksEdge = (place: Vec3, from: number): boolean =>
    outward(first, place) >= from !== outward(second, place) >= from;
  // A holder is either beside the face, or behind it and off to one side.
  const [beside, behind] = [point, solid.position].map(
    (from) => holder && nearestPoint(solidOf(holder), from),
  );
  const edge =
    beside && marksEdge(beside, RIM) ? beside : behind && marksEdge(behind, HUB) ? behind : point;
  return along(outward(first, edge) > outward(second, edge) ? second : first);
}

export function addJoint(
  draft: Draft,
  { type, a, b, anchor, anchorB, axis }: JointPlan,
  newId: IdSource,
): string {
  const { project } = draft;
  const part = project.parts.get(a);
  const weight = scale(UP, part ? SAFETY * GRAVITY * massOf(project, part) : 0);
  const moment = cross(subtract(part?.position ?? anchor, anchor), weight);
  const { shotDamage, shotImpulse } = project.settings.gameplay;
  // A bullet's push is taken up in one tick, and may land at the far corner.
  const bullet = SAFETY * shotDamage * shotImpulse * TICKS_PER_SECOND;
  const reach = part ? distance(part.position, anchor) + length(part.size) / 2 : 0;
  const isRope = type === 'distance';
  const joint = jointSchema.parse({
    id: newId(type),
    type,
    a,
    b,
    anchor: tidied(anchor),
    ...(isRope ? { anchorB: tidied(anchorB), shootable: true } : { axis: tidied(axis) }),
  });
  const atLeast = (usual: number, load: number): number =>
    Math.max(usual, Math.ceil(load / 10) * 10);
  draft.put('joints', joint.id, {
    ...joint,
    forceThreshold: atLeast(joint.forceThreshold, length(weight) + bullet),
    torqueThreshold: atLeast(joint.torqueThreshold, length(moment) + bullet * reach),
  });
  return joint.id;
}

export function jointsOn(project: Project, partIds: ReadonlySet<string>): Joint[] {
  return sortedById(
    project.joints.filter(({ a, b }) => partIds.has(a) || partIds.has(b ?? a)).values(),
  );
}
