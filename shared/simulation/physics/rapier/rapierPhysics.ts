import type { Change } from '../../state/changes';
import type { SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import { Districts } from '../districts';
import { NO_READINGS, type Physics, type Readings } from '../port';
import { DistrictWorld } from './districtWorld';
import { requirePhysics } from './bodies/loadPhysics';

/** The port's Rapier adapter. It gives each change to the world of the district that it is in. */
export class RapierPhysics implements Physics {
  private readonly districts: Districts;
  /** By district. */
  private readonly worlds: (DistrictWorld | undefined)[] = [];

  constructor(private readonly state: RunState) {
    requirePhysics();
    this.districts = new Districts(state);
  }

  step(changes: readonly Change[]): Readings {
    for (const change of changes) this.apply(change);
    const worlds = this.worlds.filter((world) => world !== undefined);
    if (worlds.length === 0) return NO_READINGS;
    const all = worlds.map((world) => world.step());
    const measured = worlds.map((world) => world.restingLoads.takeNews()).includes(true);
    return {
      moves: all.flatMap(({ moves }) => moves).sort((a, b) => a.part - b.part),
      impacts: all.flatMap(({ impacts }) => impacts),
      restingLoads: measured ? worlds.flatMap((world) => world.restingLoads.all) : null,
      jointLoads: all.flatMap(({ jointLoads }) => jointLoads),
    };
  }

  dispose(): void {
    for (const world of this.worlds) world?.dispose();
  }

  private apply(change: Change): void {
    switch (change.type) {
      case 'destroyed':
        return this.worlds.forEach((world) => world?.bodies.remove(change.part));
      case 'swung':
        return this.worlds.forEach((world) => world?.bodies.swing(change.part));
      case 'body': {
        const own = this.worldOf(change.parts[0]);
        // A part that stood may have been in the way of something from another district.
        for (const world of this.worlds) {
          if (world !== own) for (const part of change.parts) world?.bodies.remove(part);
        }
        return own.bodies.add(change.parts, change.motion);
      }
      case 'push':
        return this.worldOf(change.part).bodies.push(change.part, change.impulse, change.point);
      case 'pull':
        return this.worldOf(change.parts[0]).bodies.pull(change.parts, change.acceleration);
      case 'break_through':
        return this.worldOf(change.parts[0]).bodies.regain(change.parts, change.share);
      case 'hinge':
        return this.worldOf(change.hinge.a).hinges.set(change.hinge, change);
      case 'unhinge':
        return this.worldOf(change.hinge.a).hinges.remove(change.hinge);
      case 'joint':
        return this.worldOf(change.joint.parts[0]).rigging.update(change.joint);
    }
  }

  private worldOf(part: SimPart): DistrictWorld {
    return (this.worlds[this.districts.of(part)] ??= new DistrictWorld(this.state, part.position));
  }
}
