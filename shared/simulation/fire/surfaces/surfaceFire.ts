import type { Pose } from '../../../geometry/pose';
import type { Vec3 } from '../../../geometry/vec3';
import type { FireAction } from '../../state/changes';
import type { Cause } from '../../state/events';
import { SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import type { SimSolid } from '../../state/simSolid';
import { travelOf } from '../../state/stillness';
import { LEAST_FRAGMENT_FUEL } from '../burnable';
import type { FireFrame } from '../fireFrame';
import type { FireModel } from '../fireModel';
import type { FireOptions } from '../fireOptions';
import type { FireWorld } from '../fireWorld';
import { harmBetween, type FuelColumns } from '../fuelColumns';
import { AMBIENT, MOST_HEAT } from '../heat';
import { Wind } from '../wind';
import { Flames } from './flames';
import type { Fuel } from './fuel';
import { Guards } from './guards';
import { HeatSources } from './heatSources';
import { Liquids } from './liquids';
import { PartFuel, SLACK } from './partFuel';
import type { Patch } from './patch';
import { Picture } from './picture';
import { LyingFuel, Puddle } from './puddle';
import { Puddles } from './puddles';
import { Sparks } from './sparks';
import { Surroundings } from './surroundings';

/** Ticks between one handing of damage to the rules and the next, and between looks at a loose part. */
const REPORT_TICKS = 30;
const WATCH_TICKS = 30;
/** For which a part that is destroyed while alight leaves embers. */
const EMBER_SECONDS = 8;

/**
 * The "surfaces" model: fire on the fuel alone, with no air. The Godot add-on mirrors this folder,
 * all but the picture, and must log the same events to the last bit.
 */
export class SurfaceFire implements FireModel<SimSolid> {
  readonly activeCells = 0;
  readonly reducedTick = null;
  private readonly surroundings: Surroundings;
  private readonly puddles: Puddles;
  private readonly flames: Flames;
  private readonly liquids: Liquids;
  private readonly sources: HeatSources;
  private readonly sparks: Sparks;
  private readonly guards: Guards;
  private readonly picture: Picture;
  /** Those that have burnt since their damage was last handed on. */
  private readonly unreported = new Set<PartFuel>();
  private readonly changed = new Set<SimSolid>();
  /** By what lit some oil, the event in which it caught. Such an event stands for itself. */
  private readonly lightings = new Map<Cause, Cause>();
  /** Where each loose part last lay, and whether it had moved to get there. */
  private readonly watched = new Map<SimPart, Pose & { isMoving: boolean }>();

  constructor(
    private readonly state: RunState,
    private readonly world: Pick<FireWorld<SimSolid>, 'burn' | 'ignited'>,
    { wind, windZones = [], markers = [], oil }: FireOptions,
  ) {
    const surroundings = (this.surroundings = new Surroundings(state, new Wind(wind, windZones)));
    const puddles = (this.puddles = new Puddles(surroundings, oil));
    this.flames = new Flames(surroundings, (bounds) => puddles.oilIn(bounds));
    this.liquids = new Liquids(surroundings, puddles, this.flames);
    this.sources = new HeatSources(surroundings, puddles);
    this.sparks = new Sparks(surroundings, this.sources);
    this.guards = new Guards(surroundings, markers);
    this.picture = new Picture(
      surroundings,
      this.flames.burning,
      this.sources,
      this.sparks,
      puddles,
    );
  }

  get isAlight(): boolean {
    return this.flames.burning.size > 0;
  }

  act(action: FireAction, cause: Cause): void {
    switch (action.type) {
      case 'ignite':
        return this.sources.ignite(action, cause);
      case 'water':
        this.puddles.tidy();
        return this.liquids.throwWater(action.position, action.radius, action.litres);
      case 'oil':
        return this.liquids.pourOil(action.path, action.litres);
      case 'wind':
        this.surroundings.wind.global = action.velocity;
        for (const { flames } of this.flames.burning) this.flames.recast(flames);
    }
  }

  blast(position: Vec3, radius: number, cause: Cause): void {
    this.sources.blast(position, radius, cause);
    this.picture.addFireball(position, radius);
  }

  solidChanged(part: SimSolid): void {
    if (!(part instanceof SimPart)) return;
    if (part.seals) return this.flames.disturb(part.position, part.radius);
    this.flames.uncover(part);
    this.liquids.dropFrom(part);
  }

  solidRemoved(part: SimSolid, fragments: readonly SimSolid[], cause: Cause = null): void {
    if (!(part instanceof SimPart)) return;
    this.solidChanged(part);
    this.watched.delete(part);
    const fuel = this.surroundings.fuels.get(part);
    const lit = fuel?.patches.filter(({ alight }) => alight) ?? [];
    const { contents } = part.authored;
    if (contents?.litres) {
      const { liquid, litres } = contents;
      this.state.log.emit({ type: 'contents_spilled', part: part.id, liquid, litres }, cause);
      this.liquids.spill(part.position, liquid, litres, lit.at(0)?.cause);
    }
    if (!fuel) return;
    for (const bit of fragments) if (bit instanceof SimPart) this.handOn(fuel, bit);
    if (lit.length > 0) this.dropEmbers(fuel.random.pick(lit));
    for (const patch of fuel.patches) patch.spend();
    this.retire(fuel);
    this.unreported.delete(fuel);
  }

  step(tick: number): void {
    this.sources.step(tick);
    this.liquids.step();
    this.sparks.step(tick);
    for (const fuel of this.surroundings.rota.dueAt(tick)) this.takeTurn(fuel, tick);
    if (this.isAlight) {
      this.watchLooseParts(tick);
      this.flames.step();
      this.guards.step(this.flames.burning, tick);
    }
    if (tick % REPORT_TICKS === 0) this.report();
  }

  fuelLeft(solid: SimSolid): number {
    return this.fuelOf(solid)?.shareLeft ?? 1;
  }

  columnsOf(solid: SimSolid): FuelColumns | undefined {
    return this.fuelOf(solid)?.columns;
  }

  burningShare(solid: SimSolid): number {
    const fuel = this.fuelOf(solid);
    return fuel?.flames.length ? fuel.columns.burningShare() : 0;
  }

  temperatureOf(solid: SimSolid): number {
    const patches = this.fuelOf(solid)?.patches ?? [];
    return AMBIENT + patches.reduce((most, { heat }) => Math.max(most, heat), 0);
  }

  takeChanged(): SimSolid[] {
    const changed = [...this.changed];
    this.changed.clear();
    return changed;
  }

  frame(): FireFrame {
    return { ...this.picture.draw(), markers: this.guards.readings };
  }

  slice(): null {
    return null;
  }

  private fuelOf(solid: SimSolid): PartFuel | undefined {
    return solid instanceof SimPart ? this.surroundings.fuels.get(solid) : undefined;
  }

  private takeTurn(fuel: Fuel, tick: number): void {
    const hadFlames = fuel.flames.length > 0;
    if (hadFlames) fuel.burn(tick);
    const caught = fuel.patches.filter(
      (patch) => !patch.alight && patch.isBusy && patch.warm(tick),
    );
    if (fuel instanceof PartFuel) {
      if (fuel.place()) this.flames.recast(fuel.flames);
      if (hadFlames) this.unreported.add(fuel);
    }
    for (const patch of caught) this.light(patch);
    fuel.flames = fuel.patches.filter(({ alight }) => alight);
    for (const patch of caught) this.flames.cast(patch);
    if (fuel.flames.length > 0) {
      this.flames.burning.add(fuel);
      if (fuel instanceof PartFuel) this.sparks.throwFrom(fuel, tick);
    } else {
      this.flames.burning.delete(fuel);
      if (!fuel.patches.some(({ isBusy }) => isBusy)) this.retire(fuel);
    }
  }

  private light(patch: Patch): void {
    const { fuel, cause, heatedBy } = patch;
    patch.alight = true;
    patch.shade();
    if (fuel instanceof PartFuel) {
      if (fuel.cause === undefined) fuel.cause = this.world.ignited(fuel.part, cause);
      patch.cause = fuel.cause;
    } else if (fuel instanceof Puddle && !(heatedBy?.fuel instanceof Puddle)) {
      const position = patch.point;
      patch.cause =
        this.lightings.get(cause) ?? this.state.log.emit({ type: 'oil_ignited', position }, cause);
      this.lightings.set(cause, patch.cause).set(patch.cause, patch.cause);
    }
  }

  private retire(fuel: Fuel): void {
    fuel.flames = [];
    this.flames.burning.delete(fuel);
    this.surroundings.rota.remove(fuel);
  }

  /** A bit is as burnt as its part, and as alight and as wet as where it broke off. */
  private handOn(fuel: PartFuel, bit: SimPart): void {
    const { alight, dryTick, cause } = fuel.nearest(bit.position);
    const { tick } = this.state.log;
    const own = (fuel.cause !== undefined || dryTick > tick) && this.surroundings.fuelOf(bit);
    if (!own) return;
    own.columns.keepShare(Math.max(LEAST_FRAGMENT_FUEL, fuel.shareLeft));
    own.harmDone = own.columns.worstSection();
    for (const patch of own.patches) {
      patch.dryTick = dryTick;
      if (alight) patch.hold(MOST_HEAT, cause, tick);
    }
  }

  /** Debris differs from engine to engine, so a heap of embers stands for the burning fragments. */
  private dropEmbers({ point, fuel, cause }: Patch): void {
    const landing = this.puddles.landingBelow(point);
    if (!landing) return;
    const { tick } = this.state.log;
    const embers = new LyingFuel(this.surroundings.rota, landing.point, fuel.material, tick);
    embers.seconds = EMBER_SECONDS;
    embers.patch.canCatch = true;
    embers.patch.hold(MOST_HEAT, cause, tick);
  }

  /** Flames have to learn of a part that has come to rest near them. */
  private watchLooseParts(tick: number): void {
    for (const part of this.state.scene.movable) {
      if ((tick + part.index) % WATCH_TICKS !== 0 || !part.burnable) continue;
      const last = this.watched.get(part);
      const isMoving = !last || travelOf(last, part, part.radius) >= SLACK;
      if (isMoving)
        this.watched.set(part, { position: part.position, rotation: part.rotation, isMoving });
      else if (last.isMoving) {
        last.isMoving = false;
        this.surroundings.fuels.get(part)?.wake();
        this.flames.disturb(part.position, part.radius);
      }
    }
  }

  private report(): void {
    for (const fuel of this.unreported) {
      const worst = fuel.columns.worstSection();
      this.changed.add(fuel.part);
      fuel.shareLeft = fuel.columns.shareLeft();
      if (worst <= fuel.harmDone) continue;
      this.world.burn(fuel.part, harmBetween(fuel.harmDone, worst), fuel.cause ?? null);
      fuel.harmDone = worst;
    }
    this.unreported.clear();
  }
}
