import { clamp } from '../../geometry/exactMath';
import { addScaled, distance, dot, length, subtract, type Vec3 } from '../../geometry/vec3';
import { actionNoun } from '../../project/actions';
import { playerStarts } from '../../project/playerStart';
import type { Project } from '../../project/project';
import type { Action, Route, Scenario } from '../../project/schema';
import { secondsAt, tickAt } from '../../simulation';
import { BUSY_TICKS, PLAYER, THROW_SPEED } from './player';
import { eyesOf, plantingOf, routeUntil, stanceAt } from './route';
import { longestThrow } from './throwing';

/** Metres allowed for rounding, and at the start for stepping out of a wall that the marker is in. */
const LEEWAY = { travel: 0.05, reach: 0.15, start: 2 };
/** m/s: running up the steepest slope, with room to spare. */
const FASTEST_CLIMB = 2 * PLAYER.runSpeed;
/** These happen around the player. */
const NOT_BY_HAND: readonly Action['type'][] = ['stray', 'wind', 'viewpoint'];

export function isByHand({ type }: Action): boolean {
  return !NOT_BY_HAND.includes(type);
}

/** The tick in which the player did it. A charge is planted before it goes off. */
export function handTickOf(route: Route, action: Action): number {
  return tickAt((plantingOf(route, action) ?? action).at);
}

function levelDistance(a: Vec3, b: Vec3): number {
  return distance([a[0], 0, a[2]], [b[0], 0, b[2]]);
}

function nameOf({ type, at }: Action): string {
  return `the ${actionNoun(type)} at ${at} s`;
}

function startFault([first]: Route, project: Project | undefined): string | null {
  const marker = project && playerStarts(project).at(0);
  const away = marker ? levelDistance(marker.position, first.position) : 0;
  return away > LEEWAY.start
    ? `the route starts ${away.toFixed(1)} m from the player's marker`
    : null;
}

/** The excess is carried from leg to leg, so that many short ones gain nothing from the leeway. */
function speedFault(route: Route): string | null {
  let [ahead, above] = [0, 0];
  for (let i = 1; i < route.length; i++) {
    const [from, to] = [route[i - 1], route[i]];
    const seconds = secondsAt(tickAt(to.at) - tickAt(from.at));
    const metres = levelDistance(from.position, to.position);
    const rise = to.position[1] - from.position[1];
    ahead = Math.max(0, ahead + metres - PLAYER.runSpeed * seconds);
    above = Math.max(0, above + rise - FASTEST_CLIMB * seconds);
    const when = `between ${from.at} s and ${to.at} s`;
    if (ahead > LEEWAY.travel)
      return `the player covers ${metres.toFixed(1)} m ${when}, faster than a run of ${PLAYER.runSpeed} m/s`;
    if (above > PLAYER.step + LEEWAY.travel)
      return `the player rises ${rise.toFixed(1)} m ${when}, faster than any stair allows`;
  }
  return null;
}

/** Metres: the nearest that the eyes have come to a point by the tick. */
function nearestApproach(route: Route, tick: number, point: Vec3): number {
  const eyes = routeUntil(route, tick).map(eyesOf);
  return eyes.reduce((nearest, to, i) => {
    const from = eyes[Math.max(0, i - 1)];
    const leg = subtract(to, from);
    const share = clamp(dot(subtract(point, from), leg) / Math.max(dot(leg, leg), 1e-12), 0, 1);
    return Math.min(nearest, distance(addScaled(from, leg, share), point));
  }, Infinity);
}

function wasThrown(route: Route, action: Action): boolean {
  const planting = plantingOf(route, action);
  if (!planting?.charge) return false;
  const hand = eyesOf(planting);
  const metres = levelDistance(hand, planting.charge) - LEEWAY.reach;
  const seconds = secondsAt(tickAt(action.at) - tickAt(planting.at));
  return metres <= Math.min(longestThrow(hand[1] - planting.charge[1]), THROW_SPEED * seconds);
}

function reachFault(route: Route, action: Action, project: Project | undefined): string | null {
  const tick = tickAt(action.at);
  const eyes = eyesOf(stanceAt(route, tick));
  const beyond = (metres: number): string | null =>
    metres > PLAYER.reach + LEEWAY.reach
      ? `${nameOf(action)} is ${metres.toFixed(1)} m from the player, who reaches ${PLAYER.reach} m`
      : null;
  if (action.type === 'damage') return `${nameOf(action)} is not something that a player can do`;
  if (action.type === 'dynamite')
    return wasThrown(route, action) ? null : beyond(nearestApproach(route, tick, action.position));
  if ('position' in action) return beyond(distance(eyes, action.position));
  if ('path' in action) {
    const approaches = action.path.map((point) => nearestApproach(route, tick, point));
    return beyond(approaches.reduce((a, b) => Math.max(a, b)));
  }
  if ('origin' in action) {
    const away = distance(eyes, action.origin);
    return away > PLAYER.radius + LEEWAY.reach
      ? `${nameOf(action)} is fired ${away.toFixed(1)} m from the player`
      : null;
  }
  const part = 'part' in action ? project?.parts.get(action.part) : undefined;
  // An open door has swung away from its centre, by no more than its size.
  return part ? beyond(distance(eyes, part.position) - length(part.size)) : null;
}

/** A charge with no note of its planting may have been planted at any time, so it is left out. */
function hasteFault(route: Route, actions: readonly Action[]): string | null {
  const ticks = [
    ...route.filter(({ charge }) => charge),
    ...actions.filter(({ type }) => type !== 'dynamite'),
  ]
    .map(({ at }) => tickAt(at))
    .sort((a, b) => a - b);
  const hasty = ticks.find((tick, i) => i > 0 && tick - ticks[i - 1] < BUSY_TICKS);
  if (hasty === undefined) return null;
  return `at ${secondsAt(hasty).toFixed(2)} s the player acts again within ${secondsAt(BUSY_TICKS)} s`;
}

/**
 * Why a scenario's route and actions could not be one player's; null if they could, or if it has no
 * route. With the project it also checks the start and the doors. It does not look for walls.
 */
export function routeFault(
  { route, actions }: Pick<Scenario, 'route' | 'actions'>,
  project?: Project,
): string | null {
  if (!route) return null;
  const byHand = actions.filter(isByHand).sort((a, b) => a.at - b.at);
  let fault = startFault(route, project) ?? speedFault(route);
  for (const action of byHand) fault ??= reachFault(route, action, project);
  return fault ?? hasteFault(route, byHand);
}
