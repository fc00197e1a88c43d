import { cross, length, scale, subtract, UP, type Vec3 } from '../../geometry/vec3';
import { massOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { sortedById, type IdSource } from '../../project/ids';
import type { Project } from '../../project/project';
import { jointSchema, type Joint, type JointType } from '../../project/schema';
import { GRAVITY } from '../../simulation';
import { tidied } from '../edits/transform';

/** A new joint is at least this many times as strong as the weight of what it holds. */
const SAFETY = 2;

export interface JointPlan {
  readonly type: JointType;
  readonly a: string;
  readonly b?: string;
  readonly anchor: Vec3;
  /** Used only by a rope. */
  readonly anchorB: Vec3;
  readonly axis: Vec3;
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
  const isRope = type === 'distance';
  const joint = jointSchema.parse({
    id: newId(type),
    type,
    a,
    b,
    anchor: tidied(anchor),
    ...(isRope ? { anchorB: tidied(anchorB), shootable: true } : { axis: tidied(axis) }),
  });
  const atLeast = (usual: number, load: Vec3): number =>
    Math.max(usual, Math.ceil(length(load) / 10) * 10);
  draft.put('joints', joint.id, {
    ...joint,
    forceThreshold: atLeast(joint.forceThreshold, weight),
    torqueThreshold: atLeast(joint.torqueThreshold, moment),
  });
  return joint.id;
}

export function jointsOn(project: Project, partIds: ReadonlySet<string>): Joint[] {
  return sortedById(
    project.joints.filter(({ a, b }) => partIds.has(a) || partIds.has(b ?? a)).values(),
  );
}
