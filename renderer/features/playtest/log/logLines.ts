import { buildingOf } from '../../../../shared/playtest/why/whereabouts';
import { describeEvent } from '../../../../shared/playtest/wording';
import { nameIn, type Project } from '../../../../shared/project/project';
import type { SimEvent } from '../../../../shared/simulation';

export interface LogLine {
  readonly event: SimEvent;
  readonly text: string;
  readonly building: string | null;
  /** The building's name, or "World". */
  readonly place: string;
}

/** The kinds of event by which the log can be filtered. */
export const LOG_KINDS = {
  Actions: ['action', 'part_exploded'],
  Buildings: ['structure_compromised', 'structure_collapsed'],
  Destruction: ['part_destroyed', 'contents_spilled'],
  Falls: ['part_collapsed', 'part_dislodged'],
  'Links and joints': ['link_broken', 'joint_broken', 'tendon_broken'],
  Fire: [
    'part_ignited',
    'oil_ignited',
    'guard_saw_fire',
    'suffocation_started',
    'suffocation_ended',
  ],
} satisfies Record<string, SimEvent['type'][]>;

export interface LogFilter {
  readonly words: string;
  readonly building: string | null;
  readonly kind: keyof typeof LOG_KINDS | null;
}

/** Each event is worded once, however often the list grows. */
const lines = new WeakMap<SimEvent, LogLine | null>();

function newLine(project: Project, event: SimEvent): LogLine | null {
  // A collapse breaks hundreds of links, which would bury the rest. Only overloads are listed.
  const text =
    event.type === 'link_broken' && !event.utilisation ? null : describeEvent(project, event);
  if (!text) return null;
  const building = buildingOf(project, event);
  return {
    event,
    text,
    building,
    place: building === null ? 'World' : nameIn(project, 'buildings', building),
  };
}

export function logLines(
  project: Project,
  events: readonly SimEvent[],
  filter: LogFilter,
): LogLine[] {
  const words = filter.words.toLowerCase().split(/\s+/);
  const types: readonly string[] | null = filter.kind && LOG_KINDS[filter.kind];
  const listed: LogLine[] = [];
  for (const event of events) {
    let line = lines.get(event);
    if (line === undefined) lines.set(event, (line = newLine(project, event)));
    if (!line || (types && !types.includes(event.type))) continue;
    if (filter.building !== null && line.building !== filter.building) continue;
    const said = filter.words && `${line.place} ${line.text}`.toLowerCase();
    if (!said || words.every((word) => said.includes(word))) listed.push(line);
  }
  return listed;
}
