import { overlap, type Bounds } from '../../../geometry/bounds';
import { addScaled, distance, UP, type Vec3 } from '../../../geometry/vec3';
import type { BurnableMaterial } from '../../../project/schema';
import type { SimPart } from '../../state/parts';
import { PITCH } from './layout';
import { Puddle } from './puddle';
import { wallBetween, type Surroundings, type Wall } from './surroundings';

/** Metres of ledge that liquid runs over. */
const LEDGE = 0.015;
/** Metres that a point inside a floor is lifted to find its top. */
const MOST_LIFT = 0.3;
/** Metres within which falling liquid looks for something other than the ground to land on. */
const LONGEST_FALL = 500;
/** Metres above a surface at which a puddle's patch lies. */
const HOVER = 0.004;
/** Liquid that would need more puddles than this soaks away. */
const MOST_PUDDLES = 4096;
const DIRECTIONS: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
];

interface Landing {
  readonly point: Vec3;
  readonly support: SimPart | null;
}

/** Where liquids lie: one puddle to each square of a grid, on each level and each side of a wall. */
export class Puddles {
  all = new Set<Puddle>();
  /** Those that oil has been poured in. */
  readonly oily = new Set<Puddle>();
  private readonly bySquare = new Map<string, Puddle[]>();

  constructor(
    private readonly surroundings: Surroundings,
    private readonly oil: BurnableMaterial,
  ) {}

  oilIn(bounds: Bounds): Puddle[] {
    for (const puddle of this.oily) if (puddle.oil === 0) this.oily.delete(puddle);
    return [...this.oily].filter(({ patch }) =>
      overlap(bounds, { min: patch.point, max: patch.point }),
    );
  }

  /** Where something dropped from a point lands. Undefined over the void. */
  landingBelow(point: Vec3): Landing | undefined {
    return this.landing(this.wallsRound(point), point, MOST_LIFT);
  }

  below(point: Vec3): Puddle | undefined {
    const walls = this.wallsRound(point);
    return this.puddleAt(walls, this.landing(walls, point, MOST_LIFT));
  }

  /** The puddles that one runs into. */
  outletsOf({ patch }: Puddle): Puddle[] {
    const from = addScaled(patch.point, UP, LEDGE);
    const walls = this.wallsRound(from);
    return DIRECTIONS.flatMap((direction) => {
      const to = addScaled(from, direction, PITCH);
      if (wallBetween(walls, from, to) || this.surroundings.isBehindScenery(from, to)) return [];
      return this.puddleAt(walls, this.landing(walls, to, 0)) ?? [];
    });
  }

  /** Gives those that lay on a part, which are then gone. */
  takeFrom(part: SimPart): Puddle[] {
    const taken = [...this.all].filter(({ support }) => support === part);
    for (const puddle of taken) this.all.delete(puddle);
    return taken;
  }

  /** Makes room, if it is needed, by forgetting those that have dried or burnt away. */
  tidy(): void {
    if (this.all.size < MOST_PUDDLES / 2) return;
    const { tick } = this.surroundings.state.log;
    this.all = new Set([...this.all].filter(({ oil, patch }) => oil > 0 || patch.dryTick > tick));
  }

  private wallsRound([x, y, z]: Vec3): Wall[] {
    return this.surroundings.wallsIn({
      min: [x - 2 * PITCH, y - LONGEST_FALL, z - 2 * PITCH],
      max: [x + 2 * PITCH, y + MOST_LIFT, z + 2 * PITCH],
    });
  }

  private landing(walls: readonly Wall[], from: Vec3, lift: number): Landing | undefined {
    const { terrain } = this.surroundings.state;
    const [x, given, z] = lift > 0 ? terrain.unburied(from) : from;
    const y = Math.max(terrain.floor, given) + HOVER;
    let height = terrain.heightAt(x, z, y) ?? -Infinity;
    let support: SimPart | null = null;
    for (const wall of walls) {
      const top = y + lift;
      if (!wall.blocks(x, y, z, 0, -LONGEST_FALL, 0)) continue;
      const surface = y - wall.entry * LONGEST_FALL;
      if (surface > height && surface <= top) [height, support] = [surface, wall.solid];
    }
    return height === -Infinity ? undefined : { point: [x, height + HOVER, z], support };
  }

  private puddleAt(walls: readonly Wall[], landing: Landing | undefined): Puddle | undefined {
    if (!landing) return undefined;
    const { point, support } = landing;
    const key = `${Math.floor(point[0] / PITCH)} ${Math.floor(point[2] / PITCH)}`;
    const known = (this.bySquare.get(key) ?? []).filter((puddle) => this.all.has(puddle));
    const from = addScaled(point, UP, LEDGE);
    const same = known.find(({ patch }) => {
      const to = addScaled(patch.point, UP, LEDGE);
      return distance(from, to) < 2 * PITCH && !wallBetween(walls, from, to);
    });
    if (same || this.all.size === MOST_PUDDLES) return same;
    const { rota, state } = this.surroundings;
    const puddle = new Puddle(rota, point, this.oil, state.log.tick);
    puddle.support = support;
    this.bySquare.set(key, [...known, puddle]);
    this.all.add(puddle);
    return puddle;
  }
}
