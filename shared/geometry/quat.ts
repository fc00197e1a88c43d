import { atan2Degrees, clamp, cosDegrees, sinDegrees } from './exactMath';
import { AXES, type Vec3 } from './vec3';

/** A unit quaternion: x, y, z, w. */
export type Quat = readonly [number, number, number, number];

export const IDENTITY: Quat = [0, 0, 0, 1];

export function fromAxisAngle(unitAxis: Vec3, degrees: number): Quat {
  const sine = sinDegrees(degrees / 2);
  return [unitAxis[0] * sine, unitAxis[1] * sine, unitAxis[2] * sine, cosDegrees(degrees / 2)];
}

/** The rotation that applies `a` after `b`. */
export function combine(a: Quat, b: Quat): Quat {
  return [
    a[3] * b[0] + a[0] * b[3] + a[1] * b[2] - a[2] * b[1],
    a[3] * b[1] - a[0] * b[2] + a[1] * b[3] + a[2] * b[0],
    a[3] * b[2] + a[0] * b[1] - a[1] * b[0] + a[2] * b[3],
    a[3] * b[3] - a[0] * b[0] - a[1] * b[1] - a[2] * b[2],
  ];
}

export function inverse(q: Quat): Quat {
  return [-q[0], -q[1], -q[2], q[3]];
}

/** Turns the short way round. Its pace is even enough for small angles. */
export function blendRotations(from: Quat, to: Quat, share: number): Quat {
  const sign = from[0] * to[0] + from[1] * to[1] + from[2] * to[2] + from[3] * to[3] < 0 ? -1 : 1;
  const x = from[0] + (sign * to[0] - from[0]) * share;
  const y = from[1] + (sign * to[1] - from[1]) * share;
  const z = from[2] + (sign * to[2] - from[2]) * share;
  const w = from[3] + (sign * to[3] - from[3]) * share;
  const size = Math.sqrt(x * x + y * y + z * z + w * w);
  return [x / size, y / size, z / size, w / size];
}

export function rotate(q: Quat, v: Vec3): Vec3 {
  const tx = 2 * (q[1] * v[2] - q[2] * v[1]);
  const ty = 2 * (q[2] * v[0] - q[0] * v[2]);
  const tz = 2 * (q[0] * v[1] - q[1] * v[0]);
  return [
    v[0] + q[3] * tx + q[1] * tz - q[2] * ty,
    v[1] + q[3] * ty + q[2] * tx - q[0] * tz,
    v[2] + q[3] * tz + q[0] * ty - q[1] * tx,
  ];
}

/** Degrees about X, Y and Z, in Godot's order YXZ. */
export function fromEuler([x, y, z]: Vec3): Quat {
  if (x === 0 && y === 0 && z === 0) return IDENTITY;
  return combine(
    combine(fromAxisAngle(AXES[1], y), fromAxisAngle(AXES[0], x)),
    fromAxisAngle(AXES[2], z),
  );
}

export function toEuler(q: Quat): Vec3 {
  const [right, up, back] = AXES.map((axis) => rotate(q, axis));
  const sinX = clamp(-back[1], -1, 1);
  const cosX = Math.sqrt(back[0] * back[0] + back[2] * back[2]);
  const x = atan2Degrees(sinX, cosX);
  // Pitched straight up or down, Y and Z turn about the same line: give it all to Y.
  if (cosX < 1e-7) return [x, atan2Degrees(-right[2], right[0]), 0];
  return [x, atan2Degrees(back[0], back[2]), atan2Degrees(right[1], up[1])];
}

/** The rotation that takes X, Y and Z to these unit vectors, which are square to each other. */
export function fromAxes([x, y, z]: readonly Vec3[]): Quat {
  const candidates: Quat[] = [
    [1 + x[0] - y[1] - z[2], x[1] + y[0], x[2] + z[0], y[2] - z[1]],
    [x[1] + y[0], 1 - x[0] + y[1] - z[2], y[2] + z[1], z[0] - x[2]],
    [x[2] + z[0], y[2] + z[1], 1 - x[0] - y[1] + z[2], x[1] - y[0]],
    [y[2] - z[1], z[0] - x[2], x[1] - y[0], 1 + x[0] + y[1] + z[2]],
  ];
  // Each is the rotation times one of its own components, and the largest loses least to rounding.
  const weights = candidates.map((candidate, i) => candidate[i]);
  const q = candidates[weights.indexOf(Math.max(...weights))];
  const norm = Math.sqrt(q.reduce((sum, value) => sum + value * value, 0));
  return [q[0] / norm, q[1] / norm, q[2] / norm, q[3] / norm];
}
