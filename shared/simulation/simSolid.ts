import type { Bounds } from '../geometry/bounds';
import type { Hull } from '../geometry/hull';
import type { Pose } from '../geometry/pose';
import { rotate, type Quat } from '../geometry/quat';
import type { Solid } from '../geometry/solid';
import { add, length, subtract, type Vec3 } from '../geometry/vec3';
import type { BurnableMaterial } from '../project/schema';
import type { FireSolid } from './fire/fireWorld';

/** What parts and debris fragments have in common during a run. */
export abstract class SimSolid implements FireSolid {
  readonly hull: Hull;
  /** Of a sphere about its position that holds all of it. */
  readonly radius: number;
  position: Vec3;
  rotation: Quat;
  moving = false;
  abstract readonly seals: boolean;
  /** Beyond the detail distance from the viewpoint. */
  abstract readonly far: boolean;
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
    if (this.cachedBounds) return this.cachedBounds;
    const x = rotate(this.rotation, [this.size[0] / 2, 0, 0]);
    const y = rotate(this.rotation, [0, this.size[1] / 2, 0]);
    const z = rotate(this.rotation, [0, 0, this.size[2] / 2]);
    const along = (axis: number): number =>
      Math.abs(x[axis]) + Math.abs(y[axis]) + Math.abs(z[axis]);
    const reach: Vec3 = [along(0), along(1), along(2)];
    this.cachedBounds = { min: subtract(this.position, reach), max: add(this.position, reach) };
    return this.cachedBounds;
  }
}

export function byIndex(a: { readonly index: number }, b: { readonly index: number }): number {
  return a.index - b.index;
}

/** Which of a solid's own axes it is thinnest along. */
export function thinnestAxis(size: Vec3): number {
  return size.indexOf(Math.min(...size));
}
