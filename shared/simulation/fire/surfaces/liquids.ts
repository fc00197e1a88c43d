import { clamp } from '../../../geometry/exactMath';
import { addScaled, distance, lerp, UP, type Vec3 } from '../../../geometry/vec3';
import type { Cause } from '../../state/events';
import type { SimPart } from '../../state/parts';
import { SOAKING, splashRadius, WRAP } from '../burnable';
import { MOST_HEAT } from '../heat';
import { faces, type Flames } from './flames';
import { PITCH, widthOf } from './layout';
import { DRYING_TICKS, type Patch } from './patch';
import { PUDDLE_LITRES, type Puddle } from './puddle';
import type { Puddles } from './puddles';
import { boundsNear, wallBetween, type Surroundings } from './surroundings';

type Liquid = keyof typeof PUDDLE_LITRES;

/** Puddles that are filled in one tick. */
const FILLS = 2;
/** Metres between the points of a trail, and the most of them. */
const TRAIL = { gap: 0.4, points: 1024 } as const;
const MOST_FALLING_SPHERES = 16;
/** Metres of drop that count as much as one metre nearer, in choosing where liquid runs next. */
const DOWNHILL = 0.002;
/** Less than these litres is a drip. */
const DRIP = 0.01;

/** Liquid that is still running. It fills the lowest puddle at its edge, and of those the nearest. */
interface Flow {
  readonly liquid: Liquid;
  readonly origin: Vec3;
  litres: number;
  /** What lit it, if it is burning oil. */
  readonly litBy?: Cause;
  /** Each puddle that it has reached, and the ranks of those that it has yet to fill. */
  readonly reached: Set<Puddle>;
  readonly edge: Map<Puddle, number>;
}

/** What water and oil do: running, and wetting. */
export class Liquids {
  private readonly flows: Flow[] = [];

  constructor(
    private readonly surroundings: Surroundings,
    private readonly puddles: Puddles,
    private readonly flames: Flames,
  ) {}

  throwWater(aim: Vec3, radius: number, litres: number): void {
    let left = this.wet(aim, radius, litres);
    const reach = Math.max(radius, PITCH);
    const { centre } = this.surroundings.outlookFrom(aim, 0);
    const floor = this.puddles.landingBelow(centre)?.point ?? centre;
    const fall = centre[1] - radius - floor[1];
    const spheres = clamp(Math.ceil(fall / reach), 0, MOST_FALLING_SPHERES);
    for (let i = 1; i <= spheres; i++)
      left = this.wet(lerp(centre, floor, i / spheres), reach, left);
    this.pour(centre, 'water', left);
  }

  pourOil(path: readonly Vec3[], litres: number): void {
    const spans = path.slice(1).map((end, i) => distance(path[i], end));
    const total = spans.reduce((sum, span) => sum + span, 0);
    const gap = Math.max(TRAIL.gap, total / TRAIL.points);
    const points = spans.flatMap((span, i) => {
      const count = Math.ceil(span / gap);
      return Array.from({ length: count }, (_, n) => lerp(path[i], path[i + 1], (n + 1) / count));
    });
    this.puddles.tidy();
    for (const point of [path[0], ...points]) this.pour(point, 'oil', litres / (points.length + 1));
  }

  /** From a broken container. */
  spill(centre: Vec3, liquid: Liquid, litres: number, litBy?: Cause): void {
    const left = liquid === 'water' ? this.wet(centre, splashRadius(litres), litres) : litres;
    this.puddles.tidy();
    this.pour(centre, liquid, left, litBy);
  }

  /** The oil that lay on a part falls, still burning if it was. */
  dropFrom(part: SimPart): void {
    for (const { patch, oil } of this.puddles.takeFrom(part)) {
      this.pour(patch.point, 'oil', oil, patch.alight ? patch.cause : undefined);
      patch.spend();
    }
  }

  step(): void {
    for (let i = 0; i < FILLS; i++) {
      const flow = this.flows.shift();
      if (flow && this.advance(flow)) this.flows.push(flow);
    }
  }

  private pour(origin: Vec3, liquid: Liquid, litres: number, litBy?: Cause): void {
    if (litres <= 0) return;
    this.flows.push({ liquid, origin, litres, litBy, reached: new Set(), edge: new Map() });
  }

  /** Fills one puddle. False once the flow has ended. */
  private advance(flow: Flow): boolean {
    const { reached, edge, origin } = flow;
    let puddle = reached.size === 0 ? this.puddles.below(origin) : undefined;
    let least = Infinity;
    for (const [other, rank] of edge) if (rank < least) [puddle, least] = [other, rank];
    if (!puddle) return false;
    reached.add(puddle);
    edge.delete(puddle);
    if (!this.puddles.all.has(puddle)) return true;
    flow.litres -= flow.liquid === 'oil' ? this.oil(puddle, flow) : this.water(puddle, flow);
    if (flow.litres < DRIP) return false;
    for (const outlet of this.puddles.outletsOf(puddle)) {
      if (reached.has(outlet)) continue;
      const [x, y, z] = outlet.patch.point;
      reached.add(outlet);
      edge.set(outlet, distance([x, origin[1], z], origin) + y / DOWNHILL);
    }
    return true;
  }

  /** These two give the litres that the puddle took. */
  private oil(puddle: Puddle, { litres, litBy }: Flow): number {
    const taken = Math.min(litres, PUDDLE_LITRES.oil - puddle.oil);
    if (puddle.oil === 0) this.flames.disturb(puddle.patch.point, 0);
    puddle.addOil(taken);
    this.puddles.oily.add(puddle);
    if (litBy !== undefined) puddle.patch.hold(MOST_HEAT, litBy, this.surroundings.state.log.tick);
    return taken;
  }

  private water({ patch }: Puddle, { litres }: Flow): number {
    const { tick } = this.surroundings.state.log;
    const room = 1 - Math.max(0, patch.dryTick - tick) / DRYING_TICKS;
    const taken = Math.min(litres, PUDDLE_LITRES.water * room);
    this.wet(addScaled(patch.point, UP, PITCH / 4), PITCH / 4, Infinity);
    patch.wet(taken / PUDDLE_LITRES.water, tick);
    return taken;
  }

  /** Shares the water among the patches that it can reach, and gives back what they cannot hold. */
  private wet(aim: Vec3, radius: number, litres: number): number {
    if (litres <= 0) return 0;
    const { surroundings } = this;
    const reach = radius + PITCH / 2;
    const { centre, parts, walls } = surroundings.outlookFrom(aim, reach);
    const fuels = parts.flatMap((part) => surroundings.fuelOf(part) ?? []);
    const patches = [...fuels, ...this.puddles.oilIn(boundsNear(centre, reach))].flatMap((fuel) => {
      const { part, bulk } = fuel;
      const wraps = !part || widthOf(part.size) <= WRAP;
      return fuel.patches.filter(
        (patch: Patch) =>
          distance(patch.point, centre) <= reach + bulk &&
          (wraps || faces(patch, centre)) &&
          !wallBetween(walls, centre, patch.point, part) &&
          !surroundings.isBehindScenery(centre, patch.point),
      );
    });
    const needed = patches.reduce((sum, { area }) => sum + area * SOAKING, 0);
    if (patches.some(({ alight }) => alight)) this.flames.disturb(centre, reach);
    for (const patch of patches)
      patch.wet(Math.min(1, litres / needed), surroundings.state.log.tick);
    return Math.max(0, litres - needed);
  }
}
