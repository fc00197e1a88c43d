import type { Bounds } from '../../geometry/bounds';
import type { Hull } from '../../geometry/hull';
import type { Pose } from '../../geometry/pose';
import type { Quat } from '../../geometry/quat';
import type { Solid } from '../../geometry/solid';
import { length, type Vec3 } from '../../geometry/vec3';
import type { BurnableMaterial } from '../../project/schema';

/** What parts and debris fragments have in common during a run. */
export abstract class SimSolid implements Solid {
  readonly hull: Hull;
  /** Of a sphere about its position that holds all of it. */
  readonly radius: number;
  position: Vec3;
  rotation: Quat;
  /** True if it stops gas and liquid. */
  abstract readonly seals: boolean;
  private cachedBounds: Bounds | null = null;

  constructor(
    readonly index: number,
    solid: Solid,
    readonly size: Vec3,
    /** Kilograms. */
    readonly mass: number,
    readonly burnable: BurnableMaterial | null,
  ) {
    this.hull = solid.hull;
    this.position = solid.position;
    this.rotation = solid.rotation;
    this.radius = length(size) / 2;
  }

  moveTo({ position, rotation }: Pose): void {
    this.position = position;
    this.rotation = rotation;
    this.cachedBounds = null;
  }

  /** Those of its box, which is quicker than visiting a hull's corners. */
  get bounds(): Bounds {
    return (this.cachedBounds ??= boundsOfBox(this, this.size));
  }
}

export function boundsOfBox({ position, rotation }: Pose, size: Vec3): Bounds {
  const [x, y, z, w] = [rotation[0], rotation[1], rotation[2], rotation[3]];
  // Each is half a row of the rotation's matrix, made positive, times the size.
  const reach = (a: number, b: number, c: number): number =>
    Math.abs(a) * size[0] + Math.abs(b) * size[1] + Math.abs(c) * size[2];
  const east = reach(0.5 - y * y - z * z, x * y - z * w, x * z + y * w);
  const up = reach(x * y + z * w, 0.5 - x * x - z * z, y * z - x * w);
  const south = reach(x * z - y * w, y * z + x * w, 0.5 - x * x - y * y);
  return {
    min: [position[0] - east, position[1] - up, position[2] - south],
    max: [position[0] + east, position[1] + up, position[2] + south],
  };
}

export function byIndex(a: { readonly index: number }, b: { readonly index: number }): number {
  return a.index - b.index;
}

/** Which of a solid's own axes it is thinnest along. */
export function thinnestAxis(size: Vec3): number {
  return size.indexOf(Math.min(...size));
}
