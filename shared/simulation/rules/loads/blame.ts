import { length, scale, ZERO } from '../../../geometry/vec3';
import type { Cause } from '../../state/events';
import type { SimLink, SimPart } from '../../state/parts';
import type { LinkLoad } from './linkLoad';
import type { AppliedLoad, PointLoad, Statics } from './statics';

/** Each suspect costs a solve, so only this many are tried of the largest, the adjacent and the new. */
const MOST_SUSPECTS = 8;
/** Of suspects that did about as much, the latest is named. */
const NEARLY_AS_MUCH = 0.9;
/** A link would have held at this utilisation. It is under 1 because a relief is an estimate. */
const SPARED = 0.8;
/** The link held until now, so above this utilisation what is new was more than a last straw. */
const LAST_STRAW = 1.5;

/** Why a link was overloaded. `under` is set if it was the weight or the impact of a loose part. */
export interface Blame {
  /** A link stands for its own break, which is due and has no event yet. */
  readonly cause: Cause | SimLink;
  readonly under?: SimPart;
}

/** Something that changed the loads, as the forces by which it did. */
interface Suspect extends Blame {
  readonly loads: PointLoad[];
}

/** The event that stopped a link carrying anything; null while it is only about to break. */
export function lossOf({ a, b, brokenBy }: SimLink): Cause {
  const events = [brokenBy ?? null, a.leftBy, b.leftBy].filter((event) => event !== null);
  return events.length > 0 ? Math.min(...events) : null;
}

/** A break that is still to come is later than any event. */
function lateness({ cause }: Blame): number {
  return typeof cause === 'number' ? cause : cause ? Infinity : -1;
}

/** Losing a link is the same as pushing on its ends against what it carried. */
function suspectsIn(statics: Statics, applied: readonly AppliedLoad[]): Suspect[] {
  const suspects = new Map<SimPart | SimLink | number, Suspect>();
  const add = (key: SimPart | SimLink | number, blame: Blame, load: PointLoad): void => {
    const suspect = suspects.get(key) ?? { ...blame, loads: [] };
    suspects.set(key, suspect);
    if (load.part.standing) suspect.loads.push(load);
  };
  for (const [{ link, section }, { force, torque }] of statics.released) {
    const cause = lossOf(link) ?? link;
    const point = section.centre;
    add(cause, { cause }, { part: link.a, point, force, torque });
    add(
      cause,
      { cause },
      { part: link.b, point, force: scale(force, -1), torque: scale(torque, -1) },
    );
  }
  for (const load of applied) add(load.by, { cause: load.cause, under: load.by }, load);
  return [...suspects.values()].filter(({ loads }) => loads.length > 0);
}

function largestFirst(suspects: readonly Suspect[]): Suspect[] {
  const sizes = suspects.map(({ loads }) =>
    loads.reduce((sum, { force, torque = ZERO }) => sum + length(force) + length(torque), 0),
  );
  return [...suspects.keys()].sort((a, b) => sizes[b] - sizes[a] || a - b).map((i) => suspects[i]);
}

/**
 * Gives, for an overloaded link, the loss, load or hit without which it would be least utilised.
 * One from before `firstNewEvent` is named only if it was decisive, and what is new added little.
 * The statics are linear, so each suspect's part in a link's load can be solved for alone.
 */
export function blameAmong(
  statics: Statics,
  applied: readonly AppliedLoad[],
  firstNewEvent: number,
): (load: LinkLoad) => Blame {
  const isNew = ({ cause, under }: Blame): boolean =>
    under !== undefined || lateness({ cause }) >= firstNewEvent;
  let ranked: Suspect[] | undefined;
  const responses = new Map<Suspect, (load: LinkLoad) => ArrayLike<number>>();
  const shareOf = (suspect: Suspect, load: LinkLoad): ArrayLike<number> => {
    const response = responses.get(suspect) ?? statics.responseTo(suspect.loads);
    responses.set(suspect, response);
    return response(load);
  };
  return (load) => {
    const { utilisation, weakerEnd, link } = load;
    ranked ??= largestFirst(suspectsIn(statics, applied));
    const adjacent = ranked.filter(({ loads }) =>
      loads.some(({ part }) => part === link.a || part === link.b),
    );
    const tried = new Set(
      [ranked, ranked.filter(isNew), adjacent].flatMap((some) => some.slice(0, MOST_SUSPECTS)),
    );
    const otherEnd = weakerEnd === link.a ? link.b : link.a;
    const health = weakerEnd.healthShare;
    const reliefs = [
      ...[...tried].map((suspect) => ({
        blame: suspect,
        relief: utilisation * (1 - load.stressWithout(shareOf(suspect, load)) / load.stress),
      })),
      ...[...weakerEnd.damageByCause].map(([cause, lost]) => {
        const unharmed = Math.min(otherEnd.healthShare, health + lost / weakerEnd.authored.health);
        // With both ends harmed alike, sparing one would not help, yet the hit is still to blame.
        const spared = unharmed > health ? unharmed : health + lost / weakerEnd.authored.health;
        return { blame: { cause }, relief: utilisation * (1 - health / spared) };
      }),
    ];
    const decisive = reliefs.filter(({ relief }) => utilisation - relief <= SPARED);
    const recent = reliefs.filter(({ blame, relief }) => relief > 0 && isNew(blame));
    const preferred = utilisation > LAST_STRAW ? [recent, decisive] : [decisive, recent];
    const likely = preferred.find((some) => some.length > 0) ?? reliefs;
    const most = Math.max(0, ...likely.map(({ relief }) => relief));
    return likely
      .filter(({ relief }) => relief > 0 && relief >= NEARLY_AS_MUCH * most)
      .map(({ blame }): Blame => blame)
      .reduce((a, b) => (lateness(b) >= lateness(a) ? b : a), { cause: null });
  };
}
