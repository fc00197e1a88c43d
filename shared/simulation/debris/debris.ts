import { expand } from '../../geometry/bounds';
import { resourceIdOf } from '../../project/derived';
import { exposuresTo, throwOf } from '../rules/weapons/dynamite';
import type { Change } from '../state/changes';
import type { SimBuilding, SimPart } from '../state/parts';
import { Random } from '../state/random';
import type { RunState } from '../state/runState';
import { touching } from '../state/scene';
import { drawFragment, drawLaunch } from './ejection';
import type { Fragment } from './fragment';
import { fragmentShapesOf, type FragmentShape } from './fragmentShapes';
import { FragmentWorld } from './fragmentWorld';

/** Counts shrink through this last share of the body budget. */
const THINNING_SHARE = 0.4;
/** The share of its fragments that a part beyond the detail distance leaves. */
const FAR_SHARE = 1 / 3;
/** While this many embers are alive, a burning part's fragments are cold. */
const MOST_EMBERS = 400;
/** Fire knows solids by index, so those of fragments start beyond any part's. */
const FIRST_INDEX = 10_000_000;

/** Fragments that share a physics world. */
class Swarm {
  /** Oldest first, which is also by index. */
  readonly fragments = new Set<Fragment>();
  world: FragmentWorld | null = null;
  nextIndex = FIRST_INDEX;

  constructor(readonly ticksPerStep: number) {}
}

/**
 * The living fragments. Cold ones are only for the look. Those of a part that has burnt are embers,
 * which carry fire, and so exist whatever the budget and the distance allow to be shown.
 */
export class Debris {
  /** Oldest first. */
  readonly shown = new Set<Fragment>();
  readonly shapes: ReadonlyMap<string, FragmentShape>;
  /** Nothing depends on them, so they take half as many steps and are drawn in between. */
  private readonly cold = new Swarm(2);
  private readonly hot = new Swarm(1);
  private readonly embersByPart = new Map<SimPart, Fragment[]>();
  private readonly expired: Fragment[] = [];
  private nextEndTick = Infinity;
  private partBodies = 0;

  constructor(
    private readonly state: RunState,
    private readonly isFar: (building: SimBuilding) => boolean,
  ) {
    this.shapes = fragmentShapesOf(state.project);
  }

  /** By index. */
  get embers(): ReadonlySet<Fragment> {
    return this.hot.fragments;
  }

  /** Of a part destroyed in this tick. */
  embersOf(part: SimPart): readonly Fragment[] {
    return this.embersByPart.get(part) ?? [];
  }

  /** The embers whose time has run out since the last call. */
  takeExpired(): Fragment[] {
    return this.expired.splice(0);
  }

  /** `partBodies` is how much of the budget the parts take. */
  apply(changes: readonly Change[], partBodies: number): void {
    this.partBodies = partBodies;
    this.embersByPart.clear();
    this.retire();
    // Fragments start once every destroyed part is out of their way.
    for (const change of changes) {
      if (change.type === 'blast') this.scatter(change);
      if (change.type !== 'destroyed' && change.type !== 'swung') continue;
      for (const { world } of [this.cold, this.hot]) world?.partChanged(change.part);
    }
    for (const change of changes) {
      if (change.type === 'destroyed' && change.bits.length === 0) this.spawn(change.part);
    }
  }

  step(): void {
    for (const { world } of [this.cold, this.hot]) world?.step();
  }

  dispose(): void {
    for (const { world } of [this.cold, this.hot]) world?.dispose();
  }

  private get room(): number {
    return this.state.project.settings.bodyBudget - this.partBodies - this.shown.size;
  }

  private spawn(part: SimPart): void {
    const { project, seed, log } = this.state;
    const configId = resourceIdOf(project, part.authored.material, 'debris');
    const config = configId === null ? undefined : project.debrisConfigs.get(configId);
    if (!config) return;
    // A stream for each part, so that its debris does not depend on what broke before it.
    const random = new Random(seed, `debris/${part.id}`);
    const far = this.isFar(part.building);
    const wanted = random.integer(...config.fragmentCountRange);
    const showing = this.affordable(wanted * (far ? FAR_SHARE : 1));
    const keepsFire = project.settings.fireModel === 'cells';
    const burning = keepsFire && part.ignitedTick !== null && this.embers.size < MOST_EMBERS;
    const swarm = burning ? this.hot : this.cold;
    const made = Array.from({ length: burning ? wanted : showing }, (_, i) => {
      const plan = { index: swarm.nextIndex++, loner: burning || far, tick: log.tick };
      const fragment = drawFragment(plan, part, config, this.shapes, random);
      swarm.world ??= new FragmentWorld(this.state, part.position, swarm.ticksPerStep);
      swarm.world.add(fragment, drawLaunch(fragment, config.ejectForce, random));
      swarm.fragments.add(fragment);
      if (i < showing) this.shown.add(fragment);
      this.nextEndTick = Math.min(this.nextEndTick, fragment.endTick);
      return fragment;
    });
    if (burning) this.embersByPart.set(part, made);
  }

  private scatter({ charge, radius }: Extract<Change, { type: 'blast' }>): void {
    const { gameplay } = this.state;
    const reach = expand({ min: charge.position, max: charge.position }, radius);
    for (const { fragments, world } of [this.cold, this.hot]) {
      if (!world) continue;
      for (const exposure of exposuresTo(charge, touching(fragments, reach), this.state)) {
        const { impulse, point } = throwOf(exposure, gameplay);
        world.push(exposure.solid, impulse, point);
      }
    }
  }

  /** Removes fragments whose time is up, then the oldest if falling parts need their places. */
  private retire(): void {
    const { tick } = this.state.log;
    if (tick >= this.nextEndTick) {
      this.nextEndTick = Infinity;
      for (const swarm of [this.cold, this.hot]) {
        for (const fragment of swarm.fragments) {
          if (tick >= fragment.endTick) this.remove(swarm, fragment);
          else this.nextEndTick = Math.min(this.nextEndTick, fragment.endTick);
        }
      }
    }
    for (const fragment of this.shown) {
      if (this.room >= 0) break;
      this.shown.delete(fragment);
      if (this.cold.fragments.has(fragment)) this.remove(this.cold, fragment);
    }
  }

  private affordable(wanted: number): number {
    const { room } = this;
    const thinning = THINNING_SHARE * this.state.project.settings.bodyBudget;
    return room <= 0 ? 0 : Math.min(room, Math.ceil(wanted * Math.min(1, room / thinning)));
  }

  private remove(swarm: Swarm, fragment: Fragment): void {
    this.shown.delete(fragment);
    swarm.fragments.delete(fragment);
    swarm.world?.remove(fragment);
    if (swarm === this.hot) this.expired.push(fragment);
  }
}
