import type { Rotation, Vector } from '@dimforge/rapier3d-deterministic-compat';
import type { Quat } from '../../../../geometry/quat';
import type { Vec3 } from '../../../../geometry/vec3';

/** The engine writes its answers here, which spares it an object for each. */
export const scratch = { x: 0, y: 0, z: 0, w: 1 };

export function toVector([x, y, z]: Vec3): Vector {
  return { x, y, z };
}

export function fromVector({ x, y, z }: Vector): Vec3 {
  return [x, y, z];
}

export function toRotation([x, y, z, w]: Quat): Rotation {
  return { x, y, z, w };
}

export function fromRotation({ x, y, z, w }: Rotation): Quat {
  return [x, y, z, w];
}
