import type { Project } from '../../project/project';
import type { SimEvent } from '../../simulation';
import { actionNoun } from '../../project/actions';
import { describeEvent } from '../wording';

export interface StoryStep {
  readonly event: SimEvent;
  readonly text: string;
}

/** One part's or one source's share of the health that a building has lost. */
export interface Share {
  readonly label: string;
  readonly cost: number;
  readonly part?: string;
}

export interface Story {
  /** Each is a whole sentence. */
  readonly sentences: readonly string[];
  /** What led to it, from the action that began it. */
  readonly steps: readonly StoryStep[];
  /** The other parts in those steps; for a standing building, those whose loss would bring it down. */
  readonly culprits: readonly string[];
  /** For a standing part: its holders, and the rest of its way to the ground. */
  readonly supports: readonly string[];
  /** For a building: where its integrity went, largest first. */
  readonly shares?: { readonly bySource: readonly Share[]; readonly byPart: readonly Share[] };
}

/** The event and its causes, earliest first. An event's id is its place in the list. */
export function chainTo(events: readonly SimEvent[], last: SimEvent): SimEvent[] {
  const chain = [last];
  for (let { cause } = last; cause !== null; { cause } = events[cause]) chain.push(events[cause]);
  return chain.reverse();
}

/** "charge 2", for the run's second charge. */
export function actionName(events: readonly SimEvent[], event: SimEvent): string | null {
  if (event.type !== 'action') return null;
  const { type } = event.action;
  const number = events
    .slice(0, event.id + 1)
    .filter((earlier) => earlier.type === 'action' && earlier.action.type === type).length;
  return `${actionNoun(type)} ${number}`;
}

/** The steps that led to an event, and the parts in them. */
export function trailTo(
  project: Project,
  events: readonly SimEvent[],
  last: SimEvent | undefined,
): Pick<Story, 'steps' | 'culprits'> {
  const steps = (last ? chainTo(events, last) : []).flatMap((event) => {
    const text = describeEvent(project, event);
    const action = actionName(events, event);
    return text ? [{ event, text: action ? `${text} (${action})` : text }] : [];
  });
  const involved = steps.flatMap(({ event }) => {
    if (event.type === 'link_broken') return [event.a, event.b, event.under];
    if (event.type === 'part_destroyed' || event.type === 'part_dislodged')
      return [event.part, event.against];
    return 'part' in event ? [event.part] : [];
  });
  return { steps, culprits: [...new Set(involved.filter((id) => id !== undefined))] };
}
