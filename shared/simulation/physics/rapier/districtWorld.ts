import type { Vec3 } from '../../../geometry/vec3';
import type { RunState } from '../../state/runState';
import type { Impact, Readings } from '../port';
import { Bodies } from './bodies/bodies';
import { ContactReader, type Contact } from './contacts/contactReader';
import { Engine } from './bodies/engine';
import { Hinges } from './joints/hinges';
import { Rigging } from './joints/rigging';
import { Pinches } from './contacts/pinches';
import { relayedImpacts } from './contacts/relayedImpacts';
import { RestingLoads } from './contacts/restingLoads';

const SOLVER_SUBSTEPS = 4;

/** One district's parts in the engine. It is not stepped while everything in it sleeps. */
export class DistrictWorld {
  readonly bodies: Bodies;
  readonly hinges: Hinges;
  readonly rigging: Rigging;
  readonly restingLoads: RestingLoads;
  private readonly engine: Engine;
  private readonly contacts: ContactReader;
  private readonly pinches: Pinches;

  constructor(
    private readonly state: RunState,
    near: Vec3,
  ) {
    this.engine = new Engine(near, SOLVER_SUBSTEPS);
    this.bodies = new Bodies(this.engine, state);
    this.contacts = new ContactReader(this.bodies, state.gameplay.harmlessSpeed);
    this.restingLoads = new RestingLoads(this.bodies, this.contacts);
    this.pinches = new Pinches(this.bodies);
    this.hinges = new Hinges(this.bodies, state);
    this.rigging = new Rigging(this.bodies, this.restingLoads);
  }

  step(): Omit<Readings, 'restingLoads'> {
    const { bodies, contacts, restingLoads, rigging, pinches } = this;
    const { tick } = this.state.log;
    bodies.settleReduced();
    this.hinges.follow();
    rigging.follow();
    bodies.admitNew();
    rigging.beforeStep();
    const all: Contact[] = [];
    const stepped = bodies.step(tick, (event) => all.push(contacts.read(event)));
    const { harmlessSpeed } = this.state.gameplay;
    const impacts: Impact[] = [];
    const slow = all.filter((contact) => {
      const impact = contacts.impactOf(contact);
      if (impact) impacts.push(impact);
      return !impact || impact.speedBefore <= harmlessSpeed;
    });
    impacts.push(...relayedImpacts(all, slow, contacts, harmlessSpeed));
    for (const contact of slow) restingLoads.feel(contact);
    for (const contact of all) pinches.feel(contact);
    pinches.afterStep(tick);
    const jointLoads = rigging.measure(tick);
    restingLoads.afterStep(tick);
    impacts.sort((a, b) => a.striker - b.striker || (a.struck ?? -1) - (b.struck ?? -1));
    return { moves: stepped.flatMap((body) => body.moves()), impacts, jointLoads };
  }

  dispose(): void {
    this.engine.dispose();
  }
}
