import { counted } from '../../project/names';
import type { Project } from '../../project/project';
import type { SimEvent } from '../../simulation';
import { describeEvent, timeText } from '../wording';
import { storyOfBuilding } from './buildingStory';
import { trailTo, type Story } from './chain';
import { storyOf } from './story';

/** What a designer can ask "why?" of. */
export type Subject =
  | { readonly kind: 'part' | 'building'; readonly id: string }
  | { readonly kind: 'event'; readonly id: number };

/** Where a line of the log leads. */
export function subjectOf(project: Project, event: SimEvent): Subject {
  if ('building' in event) return { kind: 'building', id: event.building };
  const isOwnStory = ['part_destroyed', 'part_collapsed'].includes(event.type);
  if (isOwnStory && 'part' in event && project.parts.has(event.part))
    return { kind: 'part', id: event.part };
  return { kind: 'event', id: event.id };
}

/** The events that have this one among their causes. */
function consequencesOf(events: readonly SimEvent[], first: SimEvent): SimEvent[] {
  const ids = new Set([first.id]);
  return events
    .slice(first.id + 1)
    .filter(({ id, cause }) => cause !== null && ids.has(cause) && ids.add(id));
}

const OUTCOMES = [
  ['part_destroyed', 'part', 'destroyed'],
  ['part_collapsed', 'part', 'fallen'],
  ['part_ignited', 'part', 'set alight'],
  ['joint_broken', 'joint', 'broken'],
  ['structure_compromised', 'building', 'compromised'],
] as const;

function storyOfEvent(project: Project, events: readonly SimEvent[], event: SimEvent): Story {
  const later = consequencesOf(events, event);
  const outcomes = OUTCOMES.flatMap(([type, noun, fate]) => {
    const count = later.filter((one) => one.type === type).length;
    return count > 0 ? `${counted(count, noun)} ${fate}` : [];
  });
  const { steps, culprits } = trailTo(project, events, event);
  const sentences = [
    `${describeEvent(project, event) ?? 'It happened'} at ${timeText(event.tick)}.`,
    outcomes.length > 0 ? `It led to ${outcomes.join(', ')}.` : 'Nothing more came of it.',
  ];
  const affected = later.flatMap((one) => ('part' in one ? [one.part] : []));
  return { sentences, steps, culprits: [...new Set([...culprits, ...affected])], supports: [] };
}

/** Null for something that the project or the run does not have. */
export function storyAbout(
  project: Project,
  events: readonly SimEvent[],
  subject: Subject,
): Story | null {
  if (subject.kind === 'event') {
    const event = events.at(subject.id);
    return event ? storyOfEvent(project, events, event) : null;
  }
  if (subject.kind === 'part')
    return project.parts.has(subject.id) ? storyOf(project, events, subject.id) : null;
  const building = project.buildings.get(subject.id);
  return building ? storyOfBuilding(project, events, building) : null;
}
