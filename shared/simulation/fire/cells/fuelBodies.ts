import { expand, overlap, type Bounds } from '../../../geometry/bounds';
import { toLocal, toWorld } from '../../../geometry/pose';
import type { Vec3 } from '../../../geometry/vec3';
import type { Cause } from '../../state/events';
import { thinnestAxis } from '../../state/simSolid';
import { isBlocked, type Barriers, type Splash } from '../barriers';
import type { FireSolid, FireWorld } from '../fireWorld';
import { bucketOf } from './flameMap';
import { FuelBody } from './fuelBody';
import { AMBIENT, MOST_HEAT, STEP_SECONDS, type GasGrid } from './gasGrid';
import { DRYING, LEAST_FRAGMENT_FUEL, SOAKING, warmingSeconds, WRAP } from '../burnable';
import { harmBetween } from '../fuelColumns';

/** Steps between one chunk's searches for solids to heat; fewer once it is HOTTER times as hot. */
const SEARCH_STEPS = { steady: 24, heating: 4 } as const;
const HOTTER = 1.3;
/** Steps between one solid's reports of damage. */
const REPORT_STEPS = 5;
/** Steps between one solid's updates of the holes burnt in it, since each reseals the air round it. */
const PIERCING_STEPS = 40;
/** Chunks with less heat than this are not searched. */
const LEAST_HEAT = 10;

export interface PatchesOf<Item extends FireSolid> {
  readonly body: FuelBody<Item>;
  readonly patches: readonly number[];
}

/** Every solid that fire or water has touched. Only those near heat are awake, and cost anything. */
export class FuelBodies<Item extends FireSolid> {
  /** With the step at which each was last near heat. */
  readonly awake = new Map<FuelBody<Item>, number>();
  private readonly bodies = new WeakMap<Item, FuelBody<Item>>();
  /** A splinter warms as slowly as its part did, or every blast would leave kindling alight. */
  private readonly inheritedWarming = new WeakMap<Item, number>();
  /** With the step at which water last reached each. */
  private readonly wetted = new Map<FuelBody<Item>, number>();
  private readonly changed = new Set<Item>();
  /** The current step. */
  now = 0;

  constructor(
    private readonly world: FireWorld<Item>,
    private readonly grid: GasGrid,
    private readonly barriers: Barriers,
    private readonly seed: number,
    private readonly blame: (point: Vec3) => Cause,
    private readonly pierced: (solid: Item) => void,
  ) {}

  bodyOf(solid: Item): FuelBody<Item> | undefined {
    return this.bodies.get(solid);
  }

  /** Wakes the solids here that this much heat could bring near to catching. */
  wakeWithin(bounds: Bounds, heat: number): void {
    for (const solid of this.world.solidsIn(bounds)) {
      if (solid.burnable && heat > (solid.burnable.ignitionTemp - AMBIENT) / 2) this.wake(solid);
    }
  }

  /** Past the cap, there may be no chunk round a flame to find the solids that it heats. */
  wakeNearFlames(): void {
    for (const bounds of this.grid.flames.toSearch.values()) this.wakeWithin(bounds, MOST_HEAT);
  }

  patchesIn(centre: Vec3, radius: number): PatchesOf<Item>[] {
    return this.world.solidsIn(expand({ min: centre, max: centre }, radius)).flatMap((solid) => {
      const body = this.wake(solid);
      return body ? [{ body, patches: body.patchesIn(centre, radius) }] : [];
    });
  }

  /** Shares the water among the surfaces that it can reach, and gives back what they cannot hold. */
  wet({ centre, radius, walls }: Splash, litres: number): number {
    const found = this.patchesIn(centre, radius).map(({ body, patches }) => {
      const { solid, layout } = body;
      const others = walls.filter((wall) => wall.solid !== solid);
      const isWall =
        others.length < walls.length && [...solid.size].sort((a, b) => a - b)[1] > WRAP;
      const across = thinnestAxis(solid.size);
      const side = toLocal(solid, centre)[across];
      const isReached = (patch: number): boolean => {
        const { point } = layout.patches[patch];
        if (isWall && point[across] * side < 0) return false;
        return !isBlocked(others, centre, toWorld(solid, point));
      };
      return { body, patches: patches.filter(isReached) };
    });
    let needed = 0;
    for (const { body, patches } of found) {
      for (const patch of patches) needed += body.layout.patches[patch].area * SOAKING;
    }
    for (const { body, patches } of found) {
      for (const patch of patches) body.wet(patch, Math.min(1, litres / needed));
      if (patches.length > 0) this.wetted.set(body, this.now);
    }
    return Math.max(0, litres - needed);
  }

  /** Those that may be wet, each with the wetness that it has lost since it was last stepped. */
  *wetBodies(): Iterable<{ body: FuelBody<Item>; dried: number }> {
    const driedSince = (step: number): number =>
      ((this.now - step) * STEP_SECONDS) / DRYING.seconds;
    for (const [body, step] of this.wetted) {
      if (driedSince(step) < 1) yield { body, dried: driedSince(body.driedUntil) };
      else this.wetted.delete(body);
    }
  }

  /** A barrier has come or gone here, so patches may face other air. */
  replaceWithin(bounds: Bounds): void {
    for (const { placement } of this.awake.keys()) {
      if (overlap(placement.bounds, bounds)) placement.invalidate();
    }
  }

  remove(solid: Item, fragments: readonly Item[]): void {
    const body = this.bodies.get(solid);
    if (body) for (const bodies of [this.awake, this.wetted]) bodies.delete(body);
    this.changed.delete(solid);
    if (!solid.burnable) return;
    for (const fragment of fragments) {
      this.inheritedWarming.set(fragment, warmingSeconds(solid.burnable, solid.size));
      if (!body) continue;
      const state = body.stateNear(fragment.position);
      if (body.cause === undefined && state.wetness === 0) continue;
      const piece = this.wake(fragment);
      if (!piece) continue;
      piece.inherit(Math.max(LEAST_FRAGMENT_FUEL, body.fuel.shareLeft()), state);
      piece.harmDone = piece.fuel.worstSection();
      if (state.alight) piece.cause = this.world.ignited(fragment, body.cause ?? null);
      this.changed.add(fragment);
    }
  }

  /** One step. Gives the degrees added to the air, over all cells. */
  step(): number {
    for (const chunk of this.grid.chunks.values()) {
      const { bounds, peakHeat, coordinates } = chunk;
      const steps =
        peakHeat > HOTTER * chunk.searchedHeat ? SEARCH_STEPS.heating : SEARCH_STEPS.steady;
      if (peakHeat < LEAST_HEAT || (this.now + bucketOf(...coordinates)) % steps !== 0) continue;
      chunk.searchedHeat = peakHeat;
      this.wakeWithin(expand(bounds, this.grid.cellSize), peakHeat);
    }
    let released = 0;
    for (const [body, lastNearHeat] of this.awake) {
      const wasAlight = body.alight > 0;
      if (!wasAlight && !body.warmsAt(this.now)) continue;
      body.placement.update(this.barriers);
      released += body.step(this.now, this.barriers);
      body.driedUntil = this.now;
      if (body.alight > 0 && body.cause === undefined) {
        body.cause = this.world.ignited(body.solid, this.blame(body.flameAt(0)));
        // Its neighbours start to warm now, wherever their chunk is in its round of searches.
        if (body.solid.seals) this.wakeWithin(body.placement.bounds, MOST_HEAT);
      }
      const due = (this.now + body.solid.index) % REPORT_STEPS === 0;
      if (body.alight > 0 ? due || !wasAlight : wasAlight) this.report(body);
      if (body.alight === 0 || (this.now + body.solid.index) % PIERCING_STEPS === 0)
        this.pierce(body);
      const cold = body.alight === 0 && !body.warm;
      if (cold && this.now - lastNearHeat > 2 * SEARCH_STEPS.steady) this.awake.delete(body);
    }
    return released;
  }

  takeChanged(): Item[] {
    const changed = [...this.changed];
    this.changed.clear();
    return changed;
  }

  private wake(solid: Item): FuelBody<Item> | undefined {
    const { burnable } = solid;
    if (!burnable) return undefined;
    let body = this.bodies.get(solid);
    if (!body) {
      const warming = this.inheritedWarming.get(solid) ?? warmingSeconds(burnable, solid.size);
      body = new FuelBody(solid, burnable, this.grid, this.seed, warming);
      this.bodies.set(solid, body);
    } else if (!this.awake.has(body)) {
      body.dry((this.now - body.driedUntil) * STEP_SECONDS);
      body.placement.invalidate();
    }
    body.driedUntil = this.now;
    this.awake.set(body, this.now);
    return body;
  }

  private pierce(body: FuelBody<Item>): void {
    const { fuel, layout, solid } = body;
    if (fuel.spent === body.holesShown || !solid.seals) return;
    body.holesShown = fuel.spent;
    // A copy, so that the chunks on both sides of a face agree until they are sealed again.
    const holes = fuel.holes();
    this.barriers.pierce(solid, { isOpenAt: (point) => holes[layout.columnAt(point)] === 1 });
    this.pierced(solid);
  }

  private report(body: FuelBody<Item>): void {
    this.changed.add(body.solid);
    const worst = body.fuel.worstSection();
    if (worst <= body.harmDone) return;
    this.world.burn(body.solid, harmBetween(body.harmDone, worst), body.cause ?? null);
    body.harmDone = worst;
  }
}
