import { addScaled, distance, lerp, UP, type Vec3 } from '../../../geometry/vec3';
import { LIQUIDS } from '../../../project/schema/building';
import type { Cause } from '../../state/events';
import { airCellNear, isBlocked, type Barrier, type Barriers } from '../barriers';
import { cellCentre, NO_CELL } from '../cellAddress';
import { FILM, LITRES_PER_M3 } from '../burnable';

export type Liquid = (typeof LIQUIDS)[number];

/** On a slope, this share of a liquid's film stays behind. */
const SLOPE_FILM = 0.4;
/** The drop in a metre that counts as a slope. */
const LEAST_SLOPE = 0.02;
/** Metres of ledge that liquid runs over. */
const LEDGE = 0.015;
/** Metres that a point inside a floor is lifted to find its top. */
const MOST_LIFT = 0.3;
/** Metres within which falling liquid looks for something other than the ground to land on. */
const LONGEST_FALL = 500;
/** Liquid that would need more puddles than this soaks away. */
const MOST_PUDDLES = 8192;
const MOST_POINTS_IN_A_POUR = 4096;
const DIRECTIONS: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
];

/** The liquid that lies on the ground or on a standing part, under one cell of air. */
export interface Puddle {
  readonly address: number;
  readonly point: Vec3;
  readonly normal: Vec3;
  /** Null for the ground. */
  readonly support: Barrier | null;
  /** Litres. */
  water: number;
  oil: number;
  /** Of the oil. */
  heat: number;
  alight: boolean;
  /** While it burns: the event in which its pool or trail caught. */
  cause?: Cause;
}

/** Where liquids lie, and how they run. Falling takes no time. */
export class Puddles {
  readonly all = new Map<number, Puddle>();
  /** Those that water has reached since this was last emptied. */
  readonly newlyWet = new Set<Puddle>();
  private running = new Set<Puddle>();
  private outlets = new Map<Puddle, Puddle[]>();

  constructor(
    private readonly barriers: Barriers,
    private readonly cellSize: number,
  ) {}

  get isRunning(): boolean {
    return this.running.size > 0;
  }

  /** What stays behind in one puddle on level ground. */
  filmLitres(liquid: Liquid): number {
    return FILM[liquid] * this.cellSize * this.cellSize * LITRES_PER_M3;
  }

  pourAlong(path: readonly Vec3[], liquid: Liquid, litres: number): void {
    const spans = path.slice(1).map((end, i) => distance(path[i], end));
    const total = spans.reduce((sum, span) => sum + span, 0);
    const gap = Math.max(this.cellSize / 2, total / MOST_POINTS_IN_A_POUR);
    const points = spans.flatMap((span, i) => {
      const count = Math.ceil(span / gap);
      return Array.from({ length: count }, (_, n) => lerp(path[i], path[i + 1], (n + 1) / count));
    });
    this.pour([path[0], ...points], liquid, litres);
  }

  /** Shares the litres among what lies below these points. */
  pour(points: readonly Vec3[], liquid: Liquid, litres: number): void {
    if (litres <= 0) return;
    const landings = points.flatMap((point) => this.below(point) ?? []);
    for (const puddle of landings) this.fill(puddle, liquid, litres / landings.length);
  }

  /** Every puddle deeper than its film passes the rest on: downhill, or else all round. */
  run(): void {
    const moves: [to: Puddle, liquid: Liquid, litres: number, from: Puddle][] = [];
    const running = this.running;
    this.running = new Set();
    for (const puddle of running) {
      for (const liquid of LIQUIDS) {
        const film = this.filmLitres(liquid);
        if (puddle[liquid] <= film * SLOPE_FILM) continue;
        const outlets = this.outletsOf(puddle);
        const drop = (to: Puddle): number => puddle.point[1] - to.point[1];
        const lower = outlets.filter((to) => drop(to) > LEAST_SLOPE * this.cellSize);
        const totalDrop = lower.reduce((sum, to) => sum + drop(to), 0);
        for (const to of lower.length > 0 ? lower : outlets) {
          const litres =
            lower.length > 0
              ? ((puddle[liquid] - film * SLOPE_FILM) * drop(to)) / totalDrop
              : (puddle[liquid] - Math.max(film, to[liquid])) / (DIRECTIONS.length + 1);
          if (litres > film / 50) moves.push([to, liquid, litres, puddle]);
        }
      }
    }
    for (const [to, liquid, litres, from] of moves) {
      from[liquid] -= litres;
      this.running.add(from);
      this.fill(to, liquid, litres);
    }
    if (!this.isRunning) this.outlets.clear();
  }

  /** A barrier has come or gone. What lay on it falls, still burning if it was. */
  barrierChanged(old: readonly Barrier[]): void {
    this.outlets = new Map();
    if (old.length === 0) return;
    const fallen = [...this.all.values()].filter(({ support }) => support && old.includes(support));
    for (const puddle of fallen) this.remove(puddle);
    for (const puddle of fallen) {
      const landing = this.below(puddle.point);
      if (!landing) continue;
      for (const liquid of LIQUIDS) this.fill(landing, liquid, puddle[liquid]);
      landing.alight ||= puddle.alight;
      landing.cause ??= puddle.cause;
    }
  }

  /** Of the surface on which something dropped from this point lands. */
  heightBelow(point: Vec3): number {
    return this.below(point)?.point[1] ?? point[1];
  }

  remove(puddle: Puddle): void {
    this.all.delete(puddle.address);
    this.running.delete(puddle);
  }

  private fill(puddle: Puddle, liquid: Liquid, litres: number): void {
    if (litres <= 0) return;
    if (liquid === 'water') this.newlyWet.add(puddle);
    puddle[liquid] += litres;
    this.running.add(puddle);
  }

  private outletsOf(puddle: Puddle): Puddle[] {
    const known = this.outlets.get(puddle);
    if (known?.every((outlet) => this.all.get(outlet.address) === outlet)) return known;
    const nearby = this.barriers.around(puddle.point, 2 * this.cellSize);
    const from = addScaled(puddle.point, UP, LEDGE);
    const outlets = DIRECTIONS.flatMap((direction) => {
      const to = addScaled(from, direction, this.cellSize);
      return isBlocked(nearby, from, to) ? [] : (this.landing(to) ?? []);
    });
    this.outlets.set(puddle, outlets);
    return outlets;
  }

  private below([x, given, z]: Vec3): Puddle | undefined {
    const { floor } = this.barriers;
    const y = Math.max(floor, given);
    const nearby = this.barriers.around([x, y, z], this.cellSize + MOST_LIFT);
    for (let lift = 0; lift <= MOST_LIFT; lift += MOST_LIFT / 8) {
      const address = airCellNear(nearby, [x, y + lift, z], this.cellSize, floor);
      if (address !== NO_CELL) return this.landing(cellCentre(address, this.cellSize));
    }
    return undefined;
  }

  /** The puddle straight below a point in the open, made if need be. */
  private landing([x, y, z]: Vec3): Puddle | undefined {
    let support: Barrier | null = null;
    const { floor } = this.barriers;
    let height = floor;
    for (const barrier of this.barriers.within({
      min: [x, Math.max(floor, y - LONGEST_FALL), z],
      max: [x, y, z],
    })) {
      if (!barrier.meets(x, 0, z, 0, 1, 0) || barrier.exit > y || barrier.exit <= height) continue;
      support = barrier;
      height = barrier.exit;
    }
    if (height === -Infinity) return undefined;
    const point: Vec3 = [x, height + 0.001, z];
    const address = airCellNear(
      this.barriers.around(point, this.cellSize),
      point,
      this.cellSize,
      floor,
    );
    if (address === NO_CELL) return undefined;
    if (!this.all.has(address) && this.all.size < MOST_PUDDLES) {
      const normal = support?.normalAt(point) ?? UP;
      this.all.set(address, {
        address,
        point,
        normal,
        support,
        water: 0,
        oil: 0,
        heat: 0,
        alight: false,
      });
    }
    return this.all.get(address);
  }
}
