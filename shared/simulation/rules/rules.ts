import { length } from '../../geometry/vec3';
import type { Action } from '../../project/schema';
import type { Impact, Readings } from '../physics/port';
import type { Change } from '../state/changes';
import { freePartsOf } from '../state/freeParts';
import { AT_REST } from '../state/motion';
import type { Harm, SimPart } from '../state/parts';
import type { RunState } from '../state/runState';
import { ActionQueue } from './actionQueue';
import { ruleOf } from './actions';
import { Collapses } from './collapse/collapses';
import { Falling } from './falling/falling';
import { Impacts } from './falling/impacts';
import { Movers } from './falling/movers';
import { Joints } from './joints/joints';
import { Overloads } from './loads/overloads';
import { Explosives, type Heat } from './pieces/explosives';
import { Pieces } from './pieces/pieces';
import { Structure } from './structure/structure';
import { Weapons } from './weapons/weapons';

/**
 * Decides everything that happens, short of how things move and burn. It knows of physics only
 * through `Readings`, and answers with a list of changes.
 */
export class Rules {
  readonly overloads: Overloads;
  readonly pieces: Pieces;
  private readonly actions = new ActionQueue();
  private readonly weapons: Weapons;
  private readonly structure: Structure;
  private readonly falling: Falling;
  private readonly impacts: Impacts;
  private readonly movers: Movers;
  private readonly collapses: Collapses;
  private readonly joints: Joints;
  private readonly explosives: Explosives;
  private lastImpacts: readonly Impact[] = [];
  private moving: readonly SimPart[] = [];

  constructor(private readonly state: RunState) {
    this.weapons = new Weapons(state);
    this.structure = new Structure(state);
    this.falling = new Falling(state);
    this.overloads = new Overloads(state, this.structure);
    this.impacts = new Impacts(state, this.structure, this.falling, this.overloads);
    this.collapses = new Collapses(state, this.structure, this.falling);
    this.pieces = new Pieces(state, this.structure, this.falling);
    this.explosives = new Explosives(state.town, state.log);
    for (const id of freePartsOf(state.project)) state.partNamed(id).state = 'loose';
    this.falling.release(state.town.parts.filter((part) => !part.standing));
    this.movers = new Movers(state);
    this.joints = new Joints(state);
  }

  /** An action due in the past runs in the next tick, and its event gives that time as `at`. */
  schedule(action: Action): void {
    const needed = ruleOf(action).part?.(action);
    // Refused now, since a tick must never stop halfway.
    if (needed !== undefined) this.state.partNamed(needed);
    this.actions.add(action, this.state.log.tick);
  }

  /** One tick, up to the physics step. `burns` is what fire did in the last. */
  decide(burns: readonly Harm[]): Change[] {
    const { state, structure, falling, pieces, movers } = this;
    const harms = this.performActions();
    for (const { part, amount, hit } of [...harms, ...burns]) {
      structure.applyDamage(part, amount, hit);
    }
    movers.rouse(this.lastImpacts);
    this.impacts.resolve(this.lastImpacts);
    pieces.smash(this.lastImpacts);
    movers.follow(this.lastImpacts, this.moving);
    for (const { part, push, hit } of harms) {
      if (push) pieces.shedIfThrown(part, push.impulse, hit.cause);
    }

    for (const part of structure.destroySpentParts()) {
      falling.remove(part);
      pieces.breakUp(part);
    }
    structure.updateIntegrity();
    this.overloads.breakLinksDue();
    const released = structure.releaseUnsupported();
    this.overloads.judge();
    falling.release(released);
    this.collapses.step();
    falling.split();
    movers.takeChanges(state.changes);

    for (const { part, push, hit } of harms) {
      if (!push || part.state !== 'loose') continue;
      state.changes.push({ type: 'push', part, ...push });
      if (part.fellTick !== state.log.tick) movers.push(part, length(push.impulse), hit.cause);
    }
    const judged = state.changes.length;
    this.joints.judge();
    movers.takeChanges(state.changes.slice(judged));
    return state.changes.splice(0);
  }

  /** Takes in the physics step. Its impacts and loads are acted on in the next tick. */
  observe({ moves, impacts, restingLoads, jointLoads }: Readings): void {
    const { parts, joints } = this.state;
    for (const part of this.moving) part.motion = AT_REST;
    this.moving = moves.map((move) => {
      const part = parts[move.part];
      part.moveTo(move);
      part.motion = move.motion;
      return part;
    });
    this.lastImpacts = impacts;
    if (restingLoads) this.overloads.bear(restingLoads);
    for (const { joint, force, torque } of jointLoads) {
      Object.assign(joints[joint], { force, torque });
    }
  }

  /** Takes in the fire step. */
  feel(heat: Heat): void {
    this.explosives.watch(heat);
  }

  private performActions(): Harm[] {
    const { state, weapons } = this;
    const swings = new Map<SimPart, boolean>();
    for (const { action, step, begun } of this.actions.take(state.log.tick)) {
      ruleOf(action).perform(action, {
        state,
        weapons,
        step,
        begin: (detail) =>
          (begun.cause ??= state.log.emit({ type: 'action', action, ...detail }, null)),
        swing: (part, open) => void swings.set(part, open),
      });
    }
    for (const { part, cause, ...charge } of this.explosives.takeDue()) {
      weapons.harm(part, part.health, cause);
      weapons.detonate(charge, cause);
    }
    const harms = weapons.takeHarms();
    for (const [part, open] of swings) {
      if (!part.standing || part.body || part.open === open) continue;
      part.open = open;
      state.changes.push({ type: 'swung', part });
    }
    return harms;
  }
}
