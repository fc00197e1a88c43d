import { length, scale } from '../../../geometry/vec3';
import type { Cause } from '../../state/events';
import type { SimLink, SimPart } from '../../state/parts';
import type { LinkLoad } from './linkLoad';
import type { AppliedLoad, PointLoad, Statics } from './statics';

/** Each suspect costs a solve, so only this many of the largest are tried, and any that is adjacent. */
const MOST_SUSPECTS = 12;
/** Of suspects that did about as much, the latest is named. */
const NEARLY_AS_MUCH = 0.9;

/** Why a link was overloaded. `under` is set if it was the weight or the impact of a loose part. */
export interface Blame {
  readonly cause: Cause;
  readonly under?: SimPart;
}

/** Something that changed the loads, as the forces by which it did. */
interface Suspect extends Blame {
  readonly loads: PointLoad[];
}

/** The event that stopped a link carrying anything; null while it is only about to break. */
function lossOf({ a, b, brokenBy }: SimLink): Cause {
  const events = [brokenBy ?? null, a.leftBy, b.leftBy].filter((event) => event !== null);
  return events.length > 0 ? Math.min(...events) : null;
}

/** Losing a link is the same as pushing on its ends against what it carried. */
function suspectsIn(statics: Statics, applied: readonly AppliedLoad[]): Suspect[] {
  const suspects = new Map<SimPart | number, Suspect>();
  const add = (key: SimPart | number, blame: Blame, load: PointLoad): void => {
    const suspect = suspects.get(key) ?? { ...blame, loads: [] };
    suspects.set(key, suspect);
    if (load.part.standing) suspect.loads.push(load);
  };
  for (const [{ link, section }, { force, torque }] of statics.released) {
    const cause = lossOf(link);
    if (cause === null) continue;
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

function likeliest(suspects: readonly Suspect[], failing: readonly LinkLoad[]): Suspect[] {
  const ends = new Set(failing.flatMap(({ link }) => [link.a, link.b]));
  const sizes = suspects.map(({ loads }) =>
    loads.reduce(
      (sum, { force, torque }) => sum + length(force) + (torque ? length(torque) : 0),
      0,
    ),
  );
  const ranks = [...suspects.keys()].sort((a, b) => sizes[b] - sizes[a] || a - b);
  const adjacent = ranks.filter((i) => suspects[i].loads.some(({ part }) => ends.has(part)));
  const tried = new Set([...ranks.slice(0, MOST_SUSPECTS), ...adjacent.slice(0, MOST_SUSPECTS)]);
  return [...tried].map((i) => suspects[i]);
}

/**
 * Gives, for an overloaded link, the loss, load or hit without which it would be least utilised.
 * The statics are linear, so each suspect's part in a link's load can be solved for alone.
 */
export function blameAmong(
  failing: readonly LinkLoad[],
  statics: Statics,
  applied: readonly AppliedLoad[],
): (load: LinkLoad) => Blame {
  const tried = likeliest(suspectsIn(statics, applied), failing).map((suspect) => ({
    suspect,
    shareOf: statics.responseTo(suspect.loads),
  }));
  return (load) => {
    const { utilisation, weakerEnd, link } = load;
    const otherEnd = weakerEnd === link.a ? link.b : link.a;
    const health = weakerEnd.healthShare;
    const reliefs = [
      ...tried.map(({ suspect, shareOf }) => ({
        blame: suspect,
        relief: utilisation * (1 - load.stressWithout(shareOf(load)) / load.stress),
      })),
      ...[...weakerEnd.damageByCause].map(([cause, lost]) => {
        const unharmed = Math.min(otherEnd.healthShare, health + lost / weakerEnd.authored.health);
        // With both ends harmed alike, sparing one would not help, yet the hit is still to blame.
        const spared = unharmed > health ? unharmed : health + lost / weakerEnd.authored.health;
        return { blame: { cause }, relief: utilisation * (1 - health / spared) };
      }),
    ];
    const most = Math.max(0, ...reliefs.map(({ relief }) => relief));
    return reliefs
      .filter(({ relief }) => relief > 0 && relief >= NEARLY_AS_MUCH * most)
      .map(({ blame }): Blame => blame)
      .reduce((a, b) => ((b.cause ?? -1) >= (a.cause ?? -1) ? b : a), { cause: null });
  };
}
