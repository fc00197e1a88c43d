import { linksOf, otherEnd } from '../../project/derived';
import { counted } from '../../project/names';
import { nameIn, type Project } from '../../project/project';
import { freePartsOf, type DamageKind, type SimEvent } from '../../simulation';
import {
  DESTROYED_BY,
  describeEvent,
  howItBroke,
  howItMoved,
  jointFailure,
  jointName,
  partFrom,
  timeText,
} from '../wording';
import { Aftermath } from './aftermath';
import { actionName, chainTo, trailTo, type Story } from './chain';
import { hangingOf, releaseOf } from './hanging';

const MOST_HOLDERS_NAMED = 3;
const WEAPON_DAMAGE: readonly DamageKind[] = ['direct', 'blast', 'shot'];

function listed(names: readonly string[]): string {
  const more = names.length - MOST_HOLDERS_NAMED;
  return `${names.slice(0, MOST_HOLDERS_NAMED).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

function tallied(names: readonly string[]): string[] {
  return [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} (${count} of them)` : name;
  });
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
    if (event.type === 'joint_broken') {
      const joint = `the ${jointName(this.project, event.joint)} ${jointFailure(event)}`;
      return `came free ${when}: ${joint}${this.origin(event)}`;
    }
    if (event.type === 'part_dislodged') {
      const weapon = event.by === 'weapon' && this.weaponBehind(event.cause);
      if (weapon) return `was set moving by ${weapon} ${when}`;
      return `${howItMoved(this.project, event)} ${when}${this.origin(event)}`;
    }
    if (event.type === 'part_destroyed' && event.lastBlow !== undefined) {
      const weapon = WEAPON_DAMAGE.includes(event.by) && this.weaponBehind(event.lastBlow);
      const last = `${DESTROYED_BY[event.by]}${weapon ? ` by ${weapon}` : ''} ${when}`;
      return `${last}, but ${this.heaviestBlow(event)}`;
    }
    if (event.type === 'part_destroyed' && event.against !== undefined) {
      const other = partFrom(this.project, event.against, event.part);
      return `broke on impact with ${other} ${when}${this.origin(event)}`;
    }
    if (event.type === 'part_ignited') return `caught fire ${when}${this.fireFrom(event)}`;
    const cause = this.causeOf(event);
    const what = event.type === 'part_destroyed' ? DESTROYED_BY[event.by] : 'gave way';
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
    if (linksOf(this.project, id).length === 0 || freePartsOf(this.project).has(id)) {
      const { joints, through } = hangingOf(this.project, this.events, id);
      const held = listed(
        tallied(joints.map((joint) => `the ${jointName(this.project, joint.id)}`)),
      );
      if (held)
        return {
          sentence: `${name} is free to move, but held by ${held}.`,
          supports: [...through],
        };
      return {
        sentence: `${name} starts loose: no link or joint holds it, and it is not grounded.`,
        supports: [],
      };
    }
    const { holders, path } = this.aftermath.supportOf(id);
    if (holders.length === 0) {
      return { sentence: `${name} has no way to the ground, so it will fall.`, supports: [] };
    }
    const held = listed(holders.map(({ part, type }) => `${this.name(part)} (${type})`));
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

  /** The action that an event is, or is one pellet of. */
  private weaponBehind(id: number | null): string | null {
    const event = id === null ? undefined : this.events[id];
    if (event?.type === 'shot_landed') return this.weaponBehind(event.cause);
    return event ? actionName(this.events, event) : null;
  }

  private heaviestBlow(event: SimEvent): string {
    const weapon = this.weaponBehind(event.cause);
    if (weapon) return `${weapon} did most of the damage`;
    const cause = this.causeOf(event);
    const what = cause && describeEvent(this.project, cause);
    return `most of the damage came ${what ? `after this: ${what}` : 'earlier'}${this.origin(event)}`;
  }

  /** Names the action at the start of the event's chain, unless the story just has. */
  private origin(event: SimEvent): string {
    const action = actionName(this.events, chainTo(this.events, event)[0]);
    if (!action || action === this.originTold) return '';
    this.originTold = action;
    return `. That began with ${action}`;
  }

  /** The way that the fire came, by its first and last steps. */
  private fireFrom(event: SimEvent & { part: string }): string {
    const chain = chainTo(this.events, event);
    const path = chain
      .slice(0, -1)
      .filter((step) => step.type === 'part_ignited' || step.type === 'oil_ignited');
    const match = actionName(this.events, chain[0]);
    this.originTold = match;
    const [first, last] = [path[0], path.at(-1)].map(
      (step) =>
        step && ('part' in step ? partFrom(this.project, step.part, event.part) : 'the oil'),
    );
    if (!last) return match ? `, from ${match}` : '';
    const parts = path.filter((step) => 'part' in step).length;
    const way = [parts > 0 && counted(parts, 'part'), parts < path.length && 'oil'].filter(Boolean);
    const start =
      path.length > 1 ? `${first}, and passed through ${way.join(' and ')} to get here` : 'that';
    return `, from ${last}${match ? `. The fire began when ${match} lit ${start}` : ''}`;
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
      return `${link} ${howItBroke(this.project, cause)}${this.origin(event)}`;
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
    if (cause.lastBlow !== undefined) {
      return `${support} ${DESTROYED_BY[cause.by]}, though ${this.heaviestBlow(cause)}`;
    }
    if (cause.against !== undefined) {
      const other = partFrom(this.project, cause.against, event.part);
      return `${support} broke on impact with ${other}${this.origin(event)}`;
    }
    const hit = this.causeOf(cause);
    const by = hit && WEAPON_DAMAGE.includes(cause.by) && actionName(this.events, hit);
    return `${support} ${by ? `was destroyed by ${by}` : DESTROYED_BY[cause.by] + this.origin(event)}`;
  }
}

/** What has happened to a part and why, or what holds it. With no events, it is as built. */
export function storyOf(project: Project, events: readonly SimEvent[], id: string): Story {
  const teller = new Teller(project, events);
  const firstOf = (type: SimEvent['type']): SimEvent | undefined =>
    events.find((event) => event.type === type && 'part' in event && event.part === id);
  const departure = teller.aftermath.departureOf(id);
  const freed = freePartsOf(project).has(id) ? releaseOf(project, events, id) : undefined;
  const fell = firstOf('part_collapsed');
  // What moves rubble again is in the log. Of a part that started loose, it is the story.
  const moves = events.filter(
    (event) => !fell && !freed && event.type === 'part_dislodged' && event.part === id,
  );
  const moved = moves.at(-1);
  const own = [
    ...new Set([
      firstOf('part_ignited'),
      fell,
      freed,
      moves.at(0),
      moved,
      firstOf('part_destroyed'),
    ]),
  ]
    .filter((event) => event !== undefined)
    .filter((event) => event !== freed || event.id < (departure?.id ?? Infinity))
    .sort((a, b) => a.id - b.id);
  const told = own.map((event, i) => {
    const isHolderFalling = event.type === 'part_collapsed' && event.part !== id;
    const what = isHolderFalling
      ? `fell at ${timeText(event.tick)} with ${teller.name(event.part)}, which it hung from`
      : teller.tell(event);
    return `${i === 0 ? teller.name(id) : 'It'} ${what}.`;
  });
  const liesLoose = moved && hangingOf(project, events, id).joints.length === 0;
  const holding = departure || freed || liesLoose ? null : teller.whatHolds(id);
  const { steps, culprits } = trailTo(
    project,
    events,
    own.find((event) => event === freed) ?? departure ?? moved ?? own.at(0),
  );
  return {
    sentences: holding ? [...told, holding.sentence] : told,
    steps,
    culprits: culprits.filter((part) => part !== id),
    supports: holding?.supports ?? [],
  };
}
