import type { Vec3 } from '../../geometry/vec3';
import type { Project } from '../../project/project';
import type { Action } from '../../project/schema';
import { Debris } from '../debris/debris';
import { BakedPhysics } from '../distance/bakedPhysics';
import { Viewpoint } from '../distance/viewpoint';
import { Contacts } from '../effects/contacts';
import { Dust } from '../effects/dust';
import { Burning } from './burning';
import type { Physics, Readings } from '../physics/port';
import { RapierPhysics } from '../physics/rapier/rapierPhysics';
import { recordingPhysics, replayingPhysics } from '../physics/recording';
import { Rules } from '../rules/rules';
import type { Change } from '../state/changes';
import type { SimPart } from '../state/parts';
import { RunState } from '../state/runState';
import { LoadFrames } from './loadFrames';

export interface SimulationOptions {
  readonly seed: number;
  readonly actions?: readonly Action[];
  /** Left out, everything is near. */
  readonly viewpoint?: Vec3;
  /** Each tick's physics readings are added to this. */
  readonly record?: Readings[];
  /** Readings recorded earlier, which then take the place of the parts' physics. */
  readonly replay?: readonly Readings[];
}

/** The systems of one run, and the order in which a tick goes through them. */
export class Run {
  readonly state: RunState;
  readonly rules: Rules;
  readonly debris: Debris;
  readonly burning: Burning;
  readonly contacts: Contacts;
  readonly dust: Dust;
  readonly loadFrames: LoadFrames;
  /** Parts that look different since the last frame. Nothing in the run reads it. */
  readonly changed: Set<SimPart>;
  readonly peaks = { bodies: 0, fireCells: 0 };
  private readonly viewpoint: Viewpoint;
  private readonly baked: BakedPhysics;
  private readonly physics: Physics;
  private partBodies = 0;

  constructor(
    project: Project,
    { seed, actions = [], viewpoint, record, replay }: SimulationOptions,
  ) {
    const state = (this.state = new RunState(project, seed));
    this.rules = new Rules(state);
    this.viewpoint = new Viewpoint(project.settings.detailDistance, viewpoint);
    this.baked = new BakedPhysics(new RapierPhysics(state), state, this.viewpoint);
    const physics = replay ? replayingPhysics(replay) : this.baked;
    this.physics = record ? recordingPhysics(physics, record) : physics;
    this.debris = new Debris(state, (building) => this.viewpoint.isFar(building));
    this.burning = new Burning(state, this.debris);
    this.contacts = new Contacts(state);
    this.dust = new Dust(state);
    this.loadFrames = new LoadFrames(this.rules.overloads);
    this.changed = new Set(state.town.parts);
    this.countPartBodies();
    for (const action of actions) this.rules.schedule(action);
  }

  /** Those of parts and of the fragments that are shown. */
  get bodies(): number {
    return this.partBodies + this.debris.shown.size;
  }

  step(): void {
    const { state, rules, debris, burning, peaks } = this;
    const changes = rules.decide(burning.takeHarms());
    this.viewpoint.apply(changes);
    const readings = this.physics.step(changes);
    if (changes.length > 0) this.countPartBodies();
    debris.apply(changes, this.partBodies);
    burning.apply(changes);
    this.show(changes, readings);
    rules.observe(readings);
    debris.step();
    burning.fire.step(state.log.tick);
    rules.feel(burning.fire);
    peaks.bodies = Math.max(peaks.bodies, this.bodies);
    peaks.fireCells = Math.max(peaks.fireCells, burning.fire.activeCells);
    state.log.tick++;
  }

  dispose(): void {
    this.physics.dispose();
    this.debris.dispose();
  }

  private countPartBodies(): void {
    const simulated = [...this.state.scene.movable].filter((part) => !this.baked.plays(part));
    this.partBodies = new Set(simulated.map((part) => part.body)).size;
  }

  private show(changes: readonly Change[], readings: Readings): void {
    for (const change of changes)
      if ('part' in change && change.part) this.changed.add(change.part);
    for (const { part } of readings.moves) this.changed.add(this.state.parts[part]);
    this.contacts.apply(changes, readings.impacts);
    this.dust.apply(readings);
  }
}
