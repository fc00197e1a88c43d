import { ZERO, type Vec3 } from '../../geometry/vec3';
import type { Project } from '../../project/project';
import type { Action } from '../../project/schema';
import { ActionQueue } from '../rules/actionQueue';
import { detonate, perform, type Push } from '../rules/actions';
import type { Body } from '../physics/rapier/body';
import { impactDamageOf } from '../rules/falling/impactDamage';
import type { Impact } from '../physics/rapier/impacts';
import type { FireSlice, SlicePlane } from '../fire/fireSlice';
import type { Frame, RunInfo } from './frame';
import { packFrame } from './packFrame';
import { reportOf, type Report } from './report';
import { Run } from './run';
import { shownPose } from '../state/openings';
import { SimPart } from '../state/parts';
import type { Release } from '../rules/structure/supportModel';

export interface SimulationOptions {
  readonly seed: number;
  readonly actions?: readonly Action[];
  /** Left out, everything is near. */
  readonly viewpoint?: Vec3;
}

/** One run of a project, which it never changes. Await `loadPhysics` before making one. */
export class Simulation {
  readonly info: RunInfo;
  private readonly run: Run;
  private readonly actions = new ActionQueue();
  private impacts: readonly Impact[] = [];
  private eventsFramed = 0;
  private disposed = false;

  constructor(project: Project, options: SimulationOptions) {
    this.run = new Run(project, options.seed, (stage) => new Simulation(stage, { seed: 1 }));
    if (options.viewpoint) this.run.distance.moveViewpoint(options.viewpoint);
    this.info = {
      partIds: this.run.town.parts.map((part) => part.id),
      debrisShapes: [...this.run.debris.shapes.keys()],
    };
    for (const action of options.actions ?? []) this.schedule(action);
    this.run.distance.prepareFor(options.actions ?? []);
  }

  /** How many ticks have run. */
  get tick(): number {
    return this.run.log.tick;
  }

  /** For objectives and early stopping, which only read it. */
  get view(): Pick<Run, 'town' | 'log' | 'fuelOf' | 'bodies'> & {
    readonly fire: { readonly isAlight: boolean };
  } {
    return this.run;
  }

  /** An action due in the past runs in the next tick, and its event gives that time as `at`. */
  schedule(action: Action): void {
    if (action.type === 'damage' || action.type === 'open' || action.type === 'close') {
      // Refused now, since a tick must never stop halfway.
      this.run.partNamed(action.part);
    }
    this.actions.add(action, this.tick);
  }

  step(): void {
    if (this.disposed) throw new Error('This simulation has been disposed of.');
    const { structure, bodies, fire, log, peaks } = this.run;
    const pushes = this.dealDamage();
    const destroyed = structure.destroySpentParts();
    structure.updateIntegrity();
    const released = structure.releaseUnsupported();
    this.followLean(structure.leaning);
    for (const torn of structure.torn) this.run.falling.tear({ ...torn, energy: Infinity });
    this.updateBodies(
      destroyed,
      released.map(({ part }) => part),
    );
    this.applyPushes(pushes);
    this.launch(released);
    this.run.distance.step(log.tick);
    this.stepPhysics();
    fire.step(log.tick);
    this.run.explosives.watch(fire);
    peaks.bodies = Math.max(peaks.bodies, bodies.count);
    peaks.fireCells = Math.max(peaks.fireCells, fire.activeCells);
    log.tick++;
  }

  /** The first frame has every part, and later ones those that changed. It never affects the run. */
  takeFrame(): Frame {
    const frame = packFrame(this.run, this.eventsFramed);
    this.eventsFramed += frame.events.length;
    return frame;
  }

  /** The raw cells on a plane. It never affects the run. */
  fireSlice(plane: SlicePlane): FireSlice {
    return this.run.fire.slice(plane, this.tick);
  }

  /** It never affects the run. */
  report(): Report {
    return reportOf(this.run);
  }

  /** Frees the physics engine's memory, which is not garbage-collected. */
  dispose(): void {
    if (!this.disposed) this.run.bodies.dispose();
    this.disposed = true;
  }

  private dealDamage(): Push[] {
    const { structure, falling, burns, project, pieces, explosives, contacts, log } = this.run;
    const firstEvent = log.events.length;
    const pushes = this.actions.take(this.tick).flatMap((action) => perform(this.run, action));
    contacts.bulletsAmong(log.events.slice(firstEvent));
    for (const { part, cause, ...charge } of explosives.takeDue()) {
      structure.applyDamage(part, part.health, { kind: 'direct', cause, direction: ZERO });
      pushes.push(...detonate(this.run, charge, cause));
    }
    for (const { part, amount, hit } of burns.splice(0)) structure.applyDamage(part, amount, hit);
    const blows = this.impacts.map((each) =>
      impactDamageOf(each, project.settings.impactDamageScale),
    );
    for (const impact of blows) {
      const { part, damage, cause, direction } = impact;
      structure.applyDamage(part, damage, { kind: 'impact', cause, direction });
      if (part.standing && impact.usedShare < 1) falling.breakThrough(impact);
      falling.tear(impact);
      // Something knocked from rest goes on to do harm because of what hit it.
      if (impact.wasStruck && !part.standing) part.movedBy = cause;
    }
    pieces.smash();
    for (const { solid, impulse, cause } of pushes) pieces.shedIfThrown(solid, impulse, cause);
    return pushes;
  }

  private stepPhysics(): void {
    const { bodies, joints, pieces, contacts } = this.run;
    joints.beforeStep();
    this.impacts = bodies.step(this.tick);
    joints.afterStep();
    pieces.record(bodies.impactReader.knocks);
    for (const knock of bodies.impactReader.knocks) contacts.knocked(knock);
  }

  /** Makes the rigid bodies, the debris and the fire's walls agree with this tick's verdicts. */
  private updateBodies(destroyed: readonly SimPart[], released: readonly SimPart[]): void {
    const { bodies, falling, debris, fire, lastFuel, pieces, contacts } = this.run;
    const motions = destroyed.map((part) => bodies.motionOf(part));
    for (const part of destroyed) falling.remove(part);
    falling.split();
    for (const part of released) {
      fire.solidChanged(part);
      part.moveTo(shownPose(part));
      part.open = false;
    }
    falling.release(this.run.distance.adopt(released));
    debris.retire(this.tick);
    destroyed.forEach((part, i) => {
      lastFuel.set(part, fire.fuelLeft(part));
      const remains = pieces.breakUp(part, motions[i]) ?? debris.spawn(part, motions[i], this.tick);
      fire.solidRemoved(part, remains, part.destroyedBy);
      contacts.destroyed(part);
    });
  }

  private followLean(parts: readonly SimPart[]): void {
    if (parts.length === 0) return;
    for (const part of parts) this.run.scene.moveStanding(part);
    this.run.bodies.moveStanding(parts);
  }

  /** After the pushes, so that a blast cannot throw a building away from itself. */
  private launch(released: readonly Release[]): void {
    const launched = new Set<Body>();
    for (const { part, motion } of released) {
      const body = this.run.bodies.bodyOf(part);
      if (!motion || !body || launched.has(body)) continue;
      launched.add(body);
      body.continueMotion(motion);
    }
  }

  private applyPushes(pushes: readonly Push[]): void {
    for (const { solid, impulse, point, cause } of pushes) {
      this.run.bodies.push(solid, impulse, point);
      if (solid instanceof SimPart && solid.fellTick !== this.tick) solid.movedBy = cause;
    }
  }
}
