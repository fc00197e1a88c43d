import { linksOf, otherEnd } from '../../project/derived';
import { nameIn, type Project } from '../../project/project';
import type { DamageKind, SimEvent } from '../../simulation';
import { actionNoun } from '../mission/actions';
import { DESTROYED_BY, describeEvent, howItBroke, timeText } from '../wording';
import { Aftermath } from './aftermath';

export interface StoryStep {
  readonly event: SimEvent;
  readonly text: string;
}

export interface Story {
  /** Each is a whole sentence. */
  readonly sentences: readonly string[];
  /** What led to it, from the action that began it. */
  readonly steps: readonly StoryStep[];
  /** The other parts in those steps. */
  readonly culprits: readonly string[];
  /** For a standing part: its holders, and the rest of its way to the ground. */
  readonly supports: readonly string[];
}

const MOST_HOLDERS_NAMED = 3;
const WEAPON_DAMAGE: readonly DamageKind[] = ['direct', 'blast', 'shot'];

/** The event and its causes, earliest first. An event's id is its place in the list. */
function chainTo(events: readonly SimEvent[], last: SimEvent): SimEvent[] {
  const chain = [last];
  for (let { cause } = last; cause !== null; { cause } = events[cause]) chain.push(events[cause]);
  return chain.reverse();
}

/** "charge 2", for the run's second charge. */
function actionName(events: readonly SimEvent[], event: SimEvent): string | null {
  if (event.type !== 'action') return null;
  const { type } = event.action;
  const number = events
    .slice(0, event.id + 1)
    .filter((earlier) => earlier.type === 'action' && earlier.action.type === type).length;
  return `${actionNoun(type)} ${number}`;
}

class Teller {
  readonly aftermath: Aftermath;
  private originTold: string | null = null;

  constructor(
    private readonly project: Project,
    private readonly events: readonly SimEvent[],
  ) {
    this.aftermath = new Aftermath(project, events);
  }

  /** The event in a sentence whose subject is its part. */
  tell(event: SimEvent): string {
    const when = `at ${timeText(event.tick)}`;
    if (event.type === 'part_collapsed') return `fell ${when}: ${this.whyItFell(event)}`;
    const cause = this.causeOf(event);
    const what = event.type === 'part_destroyed' ? DESTROYED_BY[event.by] : 'caught fire';
    const action = cause && actionName(this.events, cause);
    const isWeapon = event.type === 'part_destroyed' && WEAPON_DAMAGE.includes(event.by);
    if (action && isWeapon) return `${what} by ${action} ${when}`;
    const other = cause && 'part' in cause && 'part' in event && cause.part !== event.part;
    const after = other ? `, after ${describeEvent(this.project, cause)}` : '';
    return `${what} ${when}${after}${this.origin(event)}`;
  }

  whatHolds(id: string): { sentence: string; supports: string[] } {
    const name = this.name(id);
    const part = this.project.parts.get(id);
    const doomed = this.events.some(
      (event) => event.type === 'structure_compromised' && event.building === part?.buildingId,
    );
    const stands = doomed ? 'stands for now, in a compromised building' : 'stands';
    if (part?.grounded) {
      return { sentence: `${name} ${stands}: it is grounded.`, supports: [] };
    }
    if (linksOf(this.project, id).length === 0) {
      return {
        sentence: `${name} starts loose: it has no links, and is not grounded.`,
        supports: [],
      };
    }
    const { holders, path } = this.aftermath.supportOf(id);
    if (holders.length === 0) {
      return { sentence: `${name} has no way to the ground, so it will fall.`, supports: [] };
    }
    const named = holders
      .slice(0, MOST_HOLDERS_NAMED)
      .map(({ part, type }) => `${this.name(part)} (${type})`);
    const more = holders.length - named.length;
    const held = `${named.join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
    const way = path.map((part) => this.name(part)).join(' → ');
    return {
      sentence: `${name} ${stands}: it is held by ${held}. Its way to the ground is ${way}.`,
      supports: [...new Set([...holders.map(({ part }) => part), ...path])],
    };
  }

  name(id: string): string {
    return nameIn(this.project, 'parts', id);
  }

  private causeOf({ cause }: SimEvent): SimEvent | undefined {
    return cause === null ? undefined : this.events[cause];
  }

  /** Names the action at the start of the event's chain, unless the story just has. */
  private origin(event: SimEvent): string {
    const action = actionName(this.events, chainTo(this.events, event)[0]);
    if (!action || action === this.originTold) return '';
    this.originTold = action;
    return `. That began with ${action}`;
  }

  private whyItFell(event: SimEvent & { part: string }): string {
    const cause = this.causeOf(event);
    if (!cause) return 'nothing held it to the ground';
    const action = actionName(this.events, cause);
    if (action) return `${action} knocked it loose`;
    if (cause.type === 'structure_compromised') {
      const building = nameIn(this.project, 'buildings', cause.building);
      return `${building} was compromised, and gave way${this.origin(event)}`;
    }
    if (cause.type === 'link_broken') {
      const [a, b] = [this.name(cause.a), this.name(cause.b)];
      const own = cause.a === event.part ? b : cause.b === event.part ? a : null;
      const link = own === null ? `the link from ${a} to ${b}` : `its link to ${own}`;
      return `${link} ${howItBroke(cause)}${this.origin(event)}`;
    }
    if (cause.type !== 'part_destroyed' && cause.type !== 'part_collapsed') {
      return `its support gave way${this.origin(event)}`;
    }
    const isLinked = linksOf(this.project, event.part).some(
      ({ link }) => otherEnd(link, event.part) === cause.part,
    );
    const support = isLinked
      ? `its last support, ${this.name(cause.part)},`
      : `it depended on ${this.name(cause.part)}, which`;
    if (cause.type === 'part_collapsed') return `${support} came loose${this.origin(event)}`;
    const blow = this.causeOf(cause);
    const by = blow && actionName(this.events, blow);
    return `${support} ${by ? `was destroyed by ${by}` : DESTROYED_BY[cause.by] + this.origin(event)}`;
  }
}

/** What has happened to a part and why, or what holds it. With no events, it is as built. */
export function storyOf(project: Project, events: readonly SimEvent[], id: string): Story {
  const teller = new Teller(project, events);
  const own = (['part_ignited', 'part_collapsed', 'part_destroyed'] as const)
    .flatMap((type) => events.find((event) => event.type === type && event.part === id) ?? [])
    .sort((a, b) => a.id - b.id);
  const told = own.map((event, i) => `${i === 0 ? teller.name(id) : 'It'} ${teller.tell(event)}.`);
  const departure = teller.aftermath.departureOf(id);
  const holding = departure ? null : teller.whatHolds(id);

  const main = departure ?? own.at(0);
  const steps = (main ? chainTo(events, main) : []).flatMap((event) => {
    const text = describeEvent(project, event);
    const action = actionName(events, event);
    return text ? [{ event, text: action ? `${text} (${action})` : text }] : [];
  });
  const involved = steps.flatMap(({ event }) => {
    if (event.type === 'link_broken') return [event.a, event.b];
    return 'part' in event ? [event.part] : [];
  });
  return {
    sentences: holding ? [...told, holding.sentence] : told,
    steps,
    culprits: [...new Set(involved)].filter((part) => part !== id),
    supports: holding?.supports ?? [],
  };
}
