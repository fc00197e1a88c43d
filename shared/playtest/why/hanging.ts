import { linksOf, otherEnd } from '../../project/derived';
import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import type { Joint } from '../../project/schema';
import { freePartsOf, type SimEvent } from '../../simulation';

/** How joints hold a loose part. */
export interface Hanging {
  /** The joints that are fastened to the world or to a standing part, and the parts on the way. */
  readonly joints: readonly Joint[];
  readonly through: readonly string[];
}

function endsOf({ a, b }: Joint, id: string): (string | undefined)[] {
  return a === id ? [b] : b === id ? [a] : [];
}

/** By the first `count` events. With no joints, nothing holds it. */
function hangingAfter(
  project: Project,
  events: readonly SimEvent[],
  count: number,
  id: string,
): Hanging {
  const gone = new Set<string>();
  const broken = new Set<string>();
  for (const event of events.slice(0, count)) {
    if (event.type === 'joint_broken') broken.add(event.joint);
    if (event.type === 'part_collapsed' || event.type === 'part_destroyed') gone.add(event.part);
  }
  const free = freePartsOf(project);
  const whole = sortedById(project.joints.values()).filter((joint) => !broken.has(joint.id));
  const reached = new Set([id]);
  const joints: Joint[] = [];
  for (const part of reached) {
    for (const { link } of free.has(part) ? linksOf(project, part) : []) {
      if (!gone.has(otherEnd(link, part))) reached.add(otherEnd(link, part));
    }
    for (const joint of whole) {
      for (const other of endsOf(joint, part)) {
        if (other === undefined || (!free.has(other) && !gone.has(other))) joints.push(joint);
        else reached.add(other);
      }
    }
  }
  const anchors = joints.flatMap(({ a, b }) => (b === undefined ? [a] : [a, b]));
  return { joints, through: [...new Set([...reached, ...anchors])].filter((part) => part !== id) };
}

export function hangingOf(project: Project, events: readonly SimEvent[], id: string): Hanging {
  return hangingAfter(project, events, events.length, id);
}

/** The event after which no joint held a part that one had. */
export function releaseOf(
  project: Project,
  events: readonly SimEvent[],
  id: string,
): SimEvent | undefined {
  const asBuilt = hangingAfter(project, events, 0, id);
  if (asBuilt.joints.length === 0) return undefined;
  const near = new Set([id, ...asBuilt.through]);
  return events.find(
    (event) =>
      (event.type === 'joint_broken' ||
        (event.type === 'part_collapsed' && near.has(event.part))) &&
      hangingAfter(project, events, event.id + 1, id).joints.length === 0,
  );
}
