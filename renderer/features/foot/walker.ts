import { clamp } from '../../../shared/geometry/exactMath';
import { fromEuler, rotate } from '../../../shared/geometry/quat';
import { distance, length, normalize, scale, ZERO, type Vec3 } from '../../../shared/geometry/vec3';
import { chokesAt } from '../../../shared/playtest/onFoot/air';
import {
  FELT_WITHIN,
  stepBody,
  type Body,
  type Obstacles,
} from '../../../shared/playtest/onFoot/body';
import { PLAYER } from '../../../shared/playtest/onFoot/player';
import {
  eyesOf,
  lastTickOf,
  plantingOf,
  RouteRecorder,
  routeUntil,
  stanceAt,
  type Stance,
} from '../../../shared/playtest/onFoot/route';
import { handTickOf, isByHand } from '../../../shared/playtest/onFoot/routeFault';
import type { Action, Route } from '../../../shared/project/schema';
import { tickAt } from '../../../shared/simulation';
import { perEditor, placedTicks, type Editor } from '../../editor';
import { footState, isRetracing, routeInPlay, throughEyes } from './footState';
import { obstaclesAround } from './obstacles';

/** m/s in air that cannot be breathed. */
const CHOKING_SPEED = PLAYER.walkSpeed / 2;
/** Metres that the player moves before the obstacles are gathered again. */
const GATHERED_FOR = 1;

/** The end of a route that is being made. */
interface Trail {
  readonly recorder: RouteRecorder;
  body: Body;
  yaw: number;
  pitch: number;
}

/** Moves the player one step for each tick of the run, and writes the route into the run's script. */
class Walker {
  private heading = ZERO;
  private running = false;
  private trail: Trail | null = null;

  constructor(private readonly editor: Editor) {}

  /** `heading` is along the player's own right and back. It holds until the next call. */
  steer(heading: Vec3, running = false): void {
    this.heading = normalize(heading);
    this.running = running;
    if (length(heading) > 0) this.takeOver();
  }

  /** In degrees, to the left and upward. */
  turn(yawBy: number, pitchBy: number): void {
    const route = routeInPlay(this.editor);
    if (!route || isRetracing(this.editor)) return;
    const trail = this.trailOf(route);
    trail.yaw += yawBy;
    trail.pitch = clamp(trail.pitch + pitchBy, -89, 89);
    this.show();
  }

  /** Brings the player to the moment shown. */
  follow(): void {
    const { frame, phase } = this.editor.play.state;
    if (frame && phase !== 'starting') this.walkTo(frame.tick, this.heading);
    this.show();
  }

  /** The run may be ahead of the picture. The player stands until the tick in which input takes effect. */
  stopToAct(): void {
    this.takeOver();
    this.walkTo(this.editor.play.nextTick(), ZERO);
    this.show();
  }

  /** Notes in the route that the player has just acted. */
  mark(charge?: Vec3): void {
    const route = routeInPlay(this.editor);
    if (!route) return;
    const trail = this.trailOf(route);
    trail.recorder.mark(stanceOf(trail), charge);
    this.write(trail.recorder.route);
  }

  /** A scenario's charges then appear, and leave the loadout, when the route plants them. */
  datePlantings(): void {
    const route = routeInPlay(this.editor);
    for (const action of this.editor.play.actions) {
      const planting = route && plantingOf(route, action);
      if (planting) placedTicks.set(action, tickAt(planting.at));
    }
  }

  /** In a replay or a rewound run, forgets where the player went next and what they did there. */
  private takeOver(): void {
    const { play } = this.editor;
    const route = routeInPlay(this.editor);
    if (!route || !isRetracing(this.editor)) return;
    const tick = play.nextTick();
    const isKept = (one: Action): boolean => !isByHand(one) || handTickOf(route, one) <= tick;
    const kept = play.actions.filter(isKept);
    play.setState(({ wired }) => ({ wired: wired.filter(isKept) }));
    this.write(routeUntil(route, tick));
    if (kept.length < play.actions.length) play.rerunWith(kept);
  }

  private walkTo(tick: number, heading: Vec3): void {
    const route = routeInPlay(this.editor);
    if (!route || tick <= lastTickOf(route)) return;
    const trail = this.trailOf(route);
    const direction = rotate(fromEuler([0, trail.yaw, 0]), heading);
    const pace = this.running ? PLAYER.runSpeed : PLAYER.walkSpeed;
    const gather = (centre: Vec3): { centre: Vec3; obstacles: Obstacles } => ({
      centre,
      obstacles: obstaclesAround(this.editor, centre, FELT_WITHIN.stepping + GATHERED_FOR),
    });
    let near = gather(trail.body.position);
    for (let next = lastTickOf(route) + 1; next <= tick; next++) {
      const { position } = trail.body;
      if (distance(position, near.centre) > GATHERED_FOR) near = gather(position);
      const speed = this.chokes(stanceOf(trail)) ? CHOKING_SPEED : pace;
      trail.body = stepBody(trail.body, scale(direction, speed), near.obstacles);
      trail.recorder.add(next, stanceOf(trail));
    }
    this.write(trail.recorder.route);
  }

  private show(): void {
    const { editor } = this;
    const route = routeInPlay(editor);
    if (!route) return footState(editor).setState({ stance: null, choking: false });
    const { frame, phase } = editor.play.state;
    const tick = frame && phase !== 'starting' ? frame.tick : editor.play.nextTick();
    const stance = isRetracing(editor) ? stanceAt(route, tick) : stanceOf(this.trailOf(route));
    if (footState(editor).state.firstPerson) editor.camera.setState(throughEyes(stance));
    footState(editor).setState({ stance, choking: this.chokes(stance) });
  }

  private chokes(stance: Stance): boolean {
    const { frame } = this.editor.play.state;
    return frame !== null && chokesAt(frame.fire, eyesOf(stance));
  }

  private trailOf(route: Route): Trail {
    if (this.trail?.recorder.route === route) return this.trail;
    const { position, yaw, pitch } = route[route.length - 1];
    const body = { position, fallSpeed: 0 };
    return (this.trail = { recorder: new RouteRecorder(route), body, yaw, pitch });
  }

  private write(route: Route): void {
    this.editor.play.setState(({ script }) => ({ script: script && { ...script, route } }));
  }
}

function stanceOf({ body, yaw, pitch }: Trail): Stance {
  return { position: body.position, yaw, pitch };
}

export const walkerOf = perEditor((editor) => new Walker(editor));
