import { ZERO } from '../../geometry/vec3';
import type { Change } from '../state/changes';
import { SimPart, type Harm } from '../state/parts';
import type { RunState } from '../state/runState';
import { touching } from '../state/scene';
import type { SimSolid } from '../state/simSolid';
import { CellFire } from '../fire/cells/cellFire';
import type { FireModel } from '../fire/fireModel';
import { SurfaceFire } from '../fire/surfaces/surfaceFire';
import { fireOptionsOf } from '../fire/fireOptions';
import type { FireWorld } from '../fire/fireWorld';

/** The fragments that can burn. */
export interface Embers {
  /** By index, which is beyond every part's. */
  readonly embers: Iterable<SimSolid>;
  embersOf(part: SimPart): readonly SimSolid[];
  takeExpired(): readonly SimSolid[];
}

/** The fire of one run: it follows the rules' changes, and gives them back the harm that it does. */
export class Burning {
  readonly fire: FireModel<SimSolid>;
  private readonly harms: Harm[] = [];
  /** What destroyed parts had left when they went, which fire then forgets. */
  private readonly lastFuel = new Map<SimPart, number>();
  /** The parts that fire no longer takes for walls. */
  private readonly unsealed = new WeakSet<SimPart>();

  constructor(
    private readonly state: RunState,
    private readonly debris: Embers,
  ) {
    const [world, options] = [this.fireWorld(), fireOptionsOf(state.project, state.seed)];
    this.fire =
      state.project.settings.fireModel === 'surfaces'
        ? new SurfaceFire(state, world, options)
        : new CellFire(world, options);
  }

  /** From 0 to 1. */
  fuelOf(part: SimPart): number {
    return this.lastFuel.get(part) ?? this.fire.fuelLeft(part);
  }

  /** From 0 to 1: how much of it looks burnt. */
  charredShare(solid: SimSolid): number {
    return this.fire.columnsOf(solid)?.charredShare() ?? 0;
  }

  /** What fire has done since the last call. */
  takeHarms(): Harm[] {
    return this.harms.splice(0);
  }

  apply(changes: readonly Change[]): void {
    const { fire, debris } = this;
    for (const ember of debris.takeExpired()) fire.solidRemoved(ember, []);
    for (const change of changes) {
      if (change.type === 'fire_action') fire.act(change.action, change.cause);
      if (change.type === 'blast') fire.blast(change.charge.position, change.radius, change.cause);
      if (change.type === 'swung') fire.solidChanged(change.part);
      if (change.type === 'body') change.parts.forEach((part) => this.unseal(part));
      if (change.type === 'destroyed') {
        const { part, bits } = change;
        this.lastFuel.set(part, fire.fuelLeft(part));
        fire.solidRemoved(part, [...bits, ...debris.embersOf(part)], part.destroyedBy);
      }
    }
  }

  private unseal(part: SimPart): void {
    if (!this.unsealed.has(part)) this.fire.solidChanged(part);
    this.unsealed.add(part);
  }

  private fireWorld(): FireWorld<SimSolid> {
    const { scene, log } = this.state;
    return {
      solidsIn: (bounds) => [...scene.partsIn(bounds), ...touching(this.debris.embers, bounds)],
      standingIn: (bounds) => scene.fixedIn(bounds),
      authored: (solid) => (solid instanceof SimPart ? solid.authored : undefined),
      emit: (detail, cause) => log.emit(detail, cause),
      burn: (part, share, cause) => {
        if (!(part instanceof SimPart)) return;
        const amount = share * part.authored.health;
        this.harms.push({ part, amount, hit: { kind: 'fire', cause, direction: ZERO } });
      },
      ignited: (part, cause) => {
        if (!(part instanceof SimPart)) return cause;
        part.ignitedTick ??= log.tick;
        return log.emit({ type: 'part_ignited', part: part.id }, cause);
      },
    };
  }
}
