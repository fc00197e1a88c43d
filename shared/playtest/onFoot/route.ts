import { fromEuler, rotate } from '../../geometry/quat';
import { addScaled, distance, lerp, mapVec3, UP, type Vec3 } from '../../geometry/vec3';
import type { Action, Route, RoutePoint } from '../../project/schema';
import { secondsAt, tickAt } from '../../simulation';
import { PLAYER } from './player';

/** Where the feet are, and which way the eyes look. */
export type Stance = Pick<RoutePoint, 'position' | 'yaw' | 'pitch'>;

/** A point is left out if the line past it is this near, in metres and in degrees. */
const TOLERANCE = { position: 0.02, angle: 1 };
/** Bounds the work of each tick. A longer straight gets another point. */
const MOST_LEFT_OUT = 300;
/** Metres between a charge and the route's note of it. */
const SAME_CHARGE = 0.1;

export function eyesOf({ position }: Stance): Vec3 {
  return addScaled(position, UP, PLAYER.eyeHeight);
}

export function aimOf({ yaw, pitch }: Stance): Vec3 {
  return rotate(fromEuler([pitch, yaw, 0]), [0, 0, -1]);
}

export function lastTickOf(route: Route): number {
  return tickAt(route[route.length - 1].at);
}

function between(from: RoutePoint, to: RoutePoint, tick: number): Stance {
  const share = (tick - tickAt(from.at)) / Math.max(1, tickAt(to.at) - tickAt(from.at));
  return {
    position: lerp(from.position, to.position, share),
    yaw: from.yaw + (to.yaw - from.yaw) * share,
    pitch: from.pitch + (to.pitch - from.pitch) * share,
  };
}

/** Before its first point and after its last, the player stands there. */
export function stanceAt(route: Route, tick: number): Stance {
  const index = route.findLastIndex(({ at }) => tickAt(at) <= tick);
  const from = route[Math.max(0, index)];
  const to = index < 0 ? from : (route.at(index + 1) ?? from);
  return between(from, to, to === from ? tickAt(from.at) : tick);
}

/** Rounded for the file. */
export function pointAt(tick: number, { position, yaw, pitch }: Stance): RoutePoint {
  const rounded = (value: number, places: number): number => Number(value.toFixed(places)) + 0;
  return {
    at: rounded(secondsAt(tick), 3),
    position: mapVec3(position, (value) => rounded(value, 3)),
    yaw: rounded(yaw, 1),
    pitch: rounded(pitch, 1),
  };
}

/** The route as far as the tick. */
export function routeUntil(route: Route, tick: number): Route {
  if (lastTickOf(route) <= tick) return route;
  const kept = route.filter(({ at }) => tickAt(at) <= tick);
  if (kept.length > 0 && lastTickOf(kept) === tick) return kept;
  return [...kept, pointAt(tick, stanceAt(route, tick))];
}

/** The latest point before a charge goes off at which it was planted or thrown, if the route notes one. */
export function plantingOf(route: Route, action: Action): RoutePoint | undefined {
  if (action.type !== 'dynamite') return undefined;
  return route.findLast(
    ({ at, charge }) =>
      charge && tickAt(at) <= tickAt(action.at) && distance(charge, action.position) <= SAME_CHARGE,
  );
}

/** Extends a route tick by tick, and keeps only the points at which it bends. */
export class RouteRecorder {
  /** The ticks since the last point that is sure to stay. */
  private recent: RoutePoint[] = [];

  constructor(public route: Route) {}

  add(tick: number, stance: Stance): void {
    const point = pointAt(tick, stance);
    const from = this.route[this.route.length - 2];
    const isOnTheLine = (passed: RoutePoint): boolean => {
      const { position, yaw, pitch } = between(from, point, tickAt(passed.at));
      const turn = Math.max(Math.abs(yaw - passed.yaw), Math.abs(pitch - passed.pitch));
      return distance(position, passed.position) <= TOLERANCE.position && turn <= TOLERANCE.angle;
    };
    const { recent } = this;
    const goesOn = recent.length > 0 && recent.length < MOST_LEFT_OUT && recent.every(isOnTheLine);
    this.route = [...(goesOn ? this.route.slice(0, -1) : this.route), point];
    if (goesOn) recent.push(point);
    else this.recent = [point];
  }

  /** Keeps the last point for good, as the moment of an action. */
  mark(stance: Stance, charge?: Vec3): void {
    const point = pointAt(lastTickOf(this.route), stance);
    this.route = this.route.with(-1, charge ? { ...point, charge } : point);
    this.recent = [];
  }
}
