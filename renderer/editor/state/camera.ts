import { centreOf, type Bounds } from '../../../shared/geometry/bounds';
import { clamp } from '../../../shared/geometry/exactMath';
import { fromEuler, inverse, rotate, type Quat } from '../../../shared/geometry/quat';
import {
  add,
  addScaled,
  mapVec3,
  normalize,
  subtract,
  type Vec3,
} from '../../../shared/geometry/vec3';

/** Plain numbers, so that tools can pick and project without a canvas. */
export interface Camera {
  readonly target: Vec3;
  /** Degrees. At 0 it looks north. */
  readonly yaw: number;
  /** Degrees. Negative looks down. */
  readonly pitch: number;
  readonly distance: number;
  readonly orthographic: boolean;
  /** Degrees from top to bottom. */
  readonly fieldOfView: number;
  /** The viewport's size in CSS pixels. */
  readonly width: number;
  readonly height: number;
}

/** CSS pixels from the viewport's top left. */
export type ScreenPoint = readonly [number, number];

export interface Ray {
  readonly origin: Vec3;
  readonly direction: Vec3;
}

export const NEAR = 0.1;
/** An orthographic eye stands this far back, so that zooming in never cuts through a building. */
export const ORTHOGRAPHIC_STANDOFF = 500;

const FRAMING_MARGIN = 1.12;
/** Metres, so that a bottle is shown with what it stands on. */
const NEAREST_FRAMING = 2.5;

export const HOME_CAMERA: Camera = {
  target: [0, 1.5, 0],
  yaw: 32,
  pitch: -12,
  distance: 16,
  orthographic: false,
  fieldOfView: 45,
  width: 800,
  height: 600,
};

function halfHeightAtOneMetre(camera: Camera): number {
  return Math.tan((camera.fieldOfView * Math.PI) / 360);
}

export function orientationOf(camera: Camera): Quat {
  return fromEuler([camera.pitch, camera.yaw, 0]);
}

export function forwardOf(camera: Camera): Vec3 {
  return rotate(orientationOf(camera), [0, 0, -1]);
}

/** A level view without perspective, in which the ground is seen edge on. */
export function isElevation({ orthographic, pitch }: Camera): boolean {
  return orthographic && pitch === 0;
}

export function eyeOf(camera: Camera): Vec3 {
  const back = camera.orthographic ? ORTHOGRAPHIC_STANDOFF : camera.distance;
  return addScaled(camera.target, forwardOf(camera), -back);
}

/** For something `depth` metres ahead of the eye. */
export function metresPerPixel(camera: Camera, depth = camera.distance): number {
  return (
    (2 * halfHeightAtOneMetre(camera) * (camera.orthographic ? camera.distance : depth)) /
    camera.height
  );
}

export function rayThrough(camera: Camera, [x, y]: ScreenPoint): Ray {
  const scale = metresPerPixel(camera, 1);
  const sideways = rotate(orientationOf(camera), [
    (x - camera.width / 2) * scale,
    (camera.height / 2 - y) * scale,
    0,
  ]);
  if (camera.orthographic)
    return { origin: add(eyeOf(camera), sideways), direction: forwardOf(camera) };
  return { origin: eyeOf(camera), direction: normalize(add(forwardOf(camera), sideways)) };
}

/** Gives where a point is on screen; null when it is behind the eye. */
export type Projector = (point: Vec3) => ScreenPoint | null;

export function projectorOf(camera: Camera): Projector {
  const eye = eyeOf(camera);
  const toView = inverse(orientationOf(camera));
  return (point) => {
    const [x, y, z] = rotate(toView, subtract(point, eye));
    if (-z < NEAR) return null;
    const scale = metresPerPixel(camera, -z);
    return [camera.width / 2 + x / scale, camera.height / 2 - y / scale];
  };
}

export function orbited(camera: Camera, yawBy: number, pitchBy: number): Camera {
  return {
    ...camera,
    yaw: (camera.yaw + yawBy) % 360,
    pitch: clamp(camera.pitch + pitchBy, -90, 90),
  };
}

/** Turns about the eye rather than the target. */
export function turned(camera: Camera, yawBy: number, pitchBy: number): Camera {
  const next = orbited(camera, yawBy, pitchBy);
  if (camera.orthographic) return next;
  return { ...next, target: addScaled(eyeOf(camera), forwardOf(next), camera.distance) };
}

/** `offset` is in metres along the camera's own right, up and back. */
export function slid(camera: Camera, offset: Vec3): Camera {
  return { ...camera, target: add(camera.target, rotate(orientationOf(camera), offset)) };
}

export function panned(camera: Camera, dx: number, dy: number): Camera {
  const scale = metresPerPixel(camera);
  return slid(camera, [-dx * scale, dy * scale, 0]);
}

/** Keeps what is under the pointer there. */
export function zoomed(camera: Camera, factor: number, [x, y]: ScreenPoint): Camera {
  const nextDistance = clamp(camera.distance * factor, 0.3, 2000);
  const share = 1 - nextDistance / camera.distance;
  const moved = panned(camera, (camera.width / 2 - x) * share, (camera.height / 2 - y) * share);
  return { ...moved, distance: nextDistance };
}

/** Keeps the camera's direction, and comes as near as leaves a margin round the bounds. */
export function framing(camera: Camera, bounds: Bounds): Camera {
  const target = centreOf(bounds);
  const toView = inverse(orientationOf(camera));
  const halfHeight = halfHeightAtOneMetre(camera) / FRAMING_MARGIN;
  const halfWidth = (halfHeight * camera.width) / camera.height;
  const distances = Array.from({ length: 8 }, (_, bits) => {
    const corner = mapVec3(bounds.min, (low, axis) =>
      (bits >> axis) & 1 ? bounds.max[axis] : low,
    );
    const [x, y, nearer] = rotate(toView, subtract(corner, target));
    return nearer + Math.max(Math.abs(x) / halfWidth, Math.abs(y) / halfHeight);
  });
  return { ...camera, target, distance: Math.max(NEAREST_FRAMING, ...distances) };
}

export function pixelsBetween(a: ScreenPoint, b: ScreenPoint): number {
  return Math.hypot(a[0] - b[0], a[1] - b[1]);
}
