import { boundsOfPoints, expand, type Bounds } from '../../../geometry/bounds';
import { convexSolids } from '../../../geometry/solid';
import { addScaled, subtract, UP, type Vec3 } from '../../../geometry/vec3';
import type { SimPart } from '../../state/parts';
import { Random } from '../../state/random';
import type { RunState } from '../../state/runState';
import { Barrier, facesOf } from '../barriers';
import type { Wind } from '../wind';
import { Rota } from './fuel';
import { isSheet } from './layout';
import { PartFuel } from './partFuel';

/** Metres by which walls are thickened, so that no line slips through a flush seam. */
const SEAM = 0.003;
/** Metres above a point within which a sheet keeps the wind off it. */
const HIGHEST_ROOF = 12;

export type Wall = Barrier<SimPart>;

/** What is near a point that heat or water spreads from. */
export interface Outlook {
  readonly centre: Vec3;
  readonly parts: readonly SimPart[];
  readonly walls: readonly Wall[];
}

export function boundsNear(point: Vec3, reach: number): Bounds {
  return expand({ min: point, max: point }, reach);
}

/** The first of the walls that a line touches, leaving out those of up to two parts. */
export function wallBetween(
  walls: readonly Wall[],
  from: Vec3,
  to: Vec3,
  own: SimPart | null = null,
  other: SimPart | null = null,
): Wall | undefined {
  const [x, y, z] = [from[0], from[1], from[2]];
  const [dx, dy, dz] = [to[0] - x, to[1] - y, to[2] - z];
  return walls.find(
    (wall) => wall.solid !== own && wall.solid !== other && wall.blocks(x, y, z, dx, dy, dz),
  );
}

/** The level as fire meets it: as walls, and as fuel. Each is made when it is first needed. */
export class Surroundings {
  readonly rota = new Rota();
  readonly fuels = new Map<SimPart, PartFuel>();
  private readonly walls = new Map<SimPart, Wall[]>();

  constructor(
    readonly state: RunState,
    readonly wind: Wind,
  ) {}

  /** Undefined for a part that heat does nothing to. */
  fuelOf(part: SimPart): PartFuel | undefined {
    let fuel = this.fuels.get(part);
    if (!fuel && (part.burnable || part.authored.explosive)) {
      const { seed, terrain } = this.state;
      fuel = new PartFuel(this.rota, part, new Random(seed, `fire/${part.id}`), terrain.floor);
      this.fuels.set(part, fuel);
    }
    // One that burns is placed in its own turn, which also casts its flames again.
    if (fuel?.flames.length === 0) fuel.place();
    return fuel;
  }

  wallsOf(parts: readonly SimPart[]): Wall[] {
    const found: Wall[] = [];
    for (const part of parts) {
      if (!part.seals) continue;
      const walls =
        this.walls.get(part) ??
        convexSolids(part).map(
          (one) => new Barrier(facesOf(one), part.bounds, part, undefined, SEAM),
        );
      this.walls.set(part, walls);
      found.push(...walls);
    }
    return found;
  }

  wallsIn(bounds: Bounds): Wall[] {
    return this.wallsOf(this.state.scene.fixedIn(expand(bounds, SEAM)));
  }

  /** One aimed at a surface starts just off it. One deep inside a part reaches both its sides. */
  outlookFrom(aim: Vec3, radius: number): Outlook {
    const parts = this.state.scene.partsIn(boundsNear(aim, radius + 4 * SEAM));
    const near = this.wallsOf(parts);
    const holds = (wall: Wall, point: Vec3): boolean => wall.blocks(...point, 0, 0, 0);
    let centre = aim;
    for (const wall of near) {
      if (holds(wall, aim)) centre = addScaled(centre, wall.normalAt(aim), 4 * SEAM);
    }
    return { centre, parts, walls: near.filter((wall) => !holds(wall, centre)) };
  }

  isBehindScenery(from: Vec3, to: Vec3): boolean {
    const { terrain } = this.state;
    return terrain.meshes.length > 0 && !!terrain.raycastScenery(from, subtract(to, from), 1);
  }

  /** The share of a line that comes before its first wall, or the ground. */
  trace(from: Vec3, to: Vec3, own: SimPart): number {
    const line = subtract(to, from);
    let share = Math.min(1, this.state.terrain.raycast(from, line)?.reach ?? 1);
    for (const wall of this.wallsIn(boundsOfPoints([from, to]))) {
      if (wall.solid !== own && wall.blocks(...from, ...line)) share = Math.min(share, wall.entry);
    }
    return Math.max(0, share);
  }

  /** m/s. Only a zone's blows under a roof. */
  windAt(point: Vec3, own: SimPart | null): Vec3 {
    if (this.wind.global.every((speed) => speed === 0)) return this.wind.at(point);
    const top = addScaled(point, UP, HIGHEST_ROOF);
    const roofs = this.wallsIn({ min: point, max: top }).filter(({ solid }) => isSheet(solid.size));
    return this.wind.at(point, wallBetween(roofs, point, top, own) !== undefined);
  }
}
