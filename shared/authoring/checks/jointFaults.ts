import { distanceTo, nearestPoint, solidOf } from '../../geometry/solid';
import { distance } from '../../geometry/vec3';
import { linksOf, otherEnd } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { sortedById } from '../../project/ids';
import { displayName, type Project } from '../../project/project';
import type { Joint } from '../../project/schema';
import { anchorsOf } from '../../simulation';
import { deleteLinks } from '../edits/links';
import { tidied } from '../edits/transform';
import { fixBy, type Finding } from './check';

/** Metres or degrees. */
const TOLERANCE = 0.01;
/** Metres: more than a hinge's bracket or a hook would span. */
const WIDEST_GAP = 0.5;

function isTiedToGround(project: Project, first: string): boolean {
  const reached = new Set([first]);
  for (const id of reached) {
    if (project.parts.get(id)?.grounded) return true;
    for (const { link } of linksOf(project, id)) reached.add(otherEnd(link, id));
  }
  return false;
}

function setFree(draft: Draft, id: string): void {
  deleteLinks(
    draft,
    linksOf(draft.project, id).map(({ key }) => key),
  );
  draft.update('parts', id, { grounded: false });
}

function updateJoint(draft: Draft, id: string, fields: Partial<Joint>): void {
  draft.update('joints', id, fields);
}

/** A weld or a rope may be there to catch a part later, but a hinge or a slider is there to move. */
function cannotMove(project: Project, { id, name, type, a, b }: Joint): Finding[] {
  if (type === 'weld' || type === 'distance') return [];
  if (![a, b ?? a].every((part) => isTiedToGround(project, part))) return [];
  const held = displayName(project.parts.get(a) ?? { id: a });
  return [
    {
      /** Both parts of a motor, hinge or slider are grounded or linked in place. */
      code: 'joint-holds-nothing',
      message: `The joint ${displayName({ id, name })} cannot move, because ${held} is grounded or linked in place.`,
      subject: { kind: 'joint', id },
      fix: fixBy(`Unlink and unground ${held}`, setFree, a),
    },
  ];
}

function outsideLimits({ parts }: Project, joint: Joint): Finding[] {
  if (!joint.limits || joint.type === 'weld') return [];
  const [least, most] = joint.limits;
  const built = distance(...anchorsOf(parts, joint));
  if (built >= least - TOLERANCE && built <= most + TOLERANCE) return [];
  const rounded = Math.round(built * 1000) / 1000;
  const widened = [Math.min(least, rounded), Math.max(most, rounded)] as const;
  return [
    {
      /** A joint is built outside its limits, and would be jerked into them. */
      code: 'joint-outside-limits',
      message: `The joint ${displayName(joint)} is built at ${rounded}, outside its limits of ${least} to ${most}, so a run starts with a jerk.`,
      subject: { kind: 'joint', id: joint.id },
      fix: fixBy('Widen the limits', updateJoint, joint.id, { limits: widened }),
    },
  ];
}

/** A joint may hold its first part at arm's length, as a pendulum does, but not hang from thin air. */
function acrossGap({ parts }: Project, joint: Joint): Finding[] {
  const holder = parts.get(joint.b ?? '');
  if (!holder) return [];
  const [, anchor] = anchorsOf(parts, joint);
  const gap = distanceTo(solidOf(holder), anchor);
  if (gap <= WIDEST_GAP) return [];
  return [
    {
      /** A joint's anchor is more than 0.5 m from the part that it is fastened to. */
      code: 'joint-across-gap',
      message: `The joint ${displayName(joint)} is fastened to ${displayName(holder)}, but its anchor is ${gap.toFixed(2)} m away in mid-air.`,
      subject: { kind: 'joint', id: joint.id },
      fix: fixBy(`Move the anchor onto ${displayName(holder)}`, updateJoint, joint.id, {
        [joint.type === 'distance' ? 'anchorB' : 'anchor']: tidied(
          nearestPoint(solidOf(holder), anchor),
        ),
      }),
    },
  ];
}

export function jointFaults(project: Project): Finding[] {
  return sortedById(project.joints.values()).flatMap((joint) => [
    ...cannotMove(project, joint),
    ...outsideLimits(project, joint),
    ...acrossGap(project, joint),
  ]);
}
