import { centreOf, unionOf, type Bounds } from '../../../shared/geometry/bounds';
import { fromEuler, rotate } from '../../../shared/geometry/quat';
import { boundsOf } from '../../../shared/geometry/solid';
import { AXES, dot, subtract, type Vec3 } from '../../../shared/geometry/vec3';
import type { Part } from '../../../shared/project/schema';
import type { Editor, Ray } from '../../editor';

export const AXIS_NAMES = ['X', 'Y', 'Z'] as const;

/** The box that a gizmo sits on. */
export interface GizmoFrame {
  readonly centre: Vec3;
  readonly axes: readonly Vec3[];
  /** Full extents along `axes`. */
  readonly size: Vec3;
  readonly bounds: Bounds;
  /** True if `axes` run along the world's, so that faces can snap to each other. */
  readonly square: boolean;
}

/** Local axes are those of the one selected part; several parts always use the world's. */
export function gizmoFrameOf(parts: readonly Part[], local: boolean): GizmoFrame {
  const bounds = unionOf(parts.map(boundsOf));
  if (!local || parts.length !== 1) {
    return {
      centre: centreOf(bounds),
      axes: AXES,
      size: subtract(bounds.max, bounds.min),
      bounds,
      square: true,
    };
  }
  const [{ position, rotation, size }] = parts;
  const axes = AXES.map((axis) => rotate(fromEuler(rotation), axis));
  return {
    centre: position,
    axes,
    size,
    bounds,
    square: rotation.every((degrees) => degrees % 90 === 0),
  };
}

/** Left out, `local` follows the designer's preference. */
export function selectionFrame({ selection, preferences }: Editor, local?: boolean): GizmoFrame {
  return gizmoFrameOf(selection.selectedParts(), local ?? preferences.state.localSpace);
}

export interface Handle {
  readonly kind: 'axis' | 'plane' | 'ring' | 'face';
  readonly axis: number;
  /** Which of the two faces along the axis. */
  readonly sign: 1 | -1;
}

/** Such as `axis:X` or `face:-Z`. */
export function handleName({ kind, axis, sign }: Handle): string {
  return `${kind}:${sign < 0 ? '-' : ''}${AXIS_NAMES[axis]}`;
}

export function parseHandle(name: string | null): Handle | null {
  const [, kind, minus, axis] = /^(\w+):(-?)([XYZ])$/.exec(name ?? '') ?? [];
  return kind
    ? { kind: kind as Handle['kind'], axis: 'XYZ'.indexOf(axis), sign: minus ? -1 : 1 }
    : null;
}

/** Metres along a line to where the ray passes closest; null if the line points at the eye. */
export function distanceAlong(origin: Vec3, axis: Vec3, ray: Ray): number | null {
  const slant = dot(axis, ray.direction);
  const spread = 1 - slant * slant;
  if (spread < 1e-4) return null;
  const toRay = subtract(ray.origin, origin);
  return (dot(toRay, axis) - slant * dot(toRay, ray.direction)) / spread;
}

/** The index of the world axis that `direction` runs along. */
export function worldAxisOf(direction: Vec3): number {
  return direction.findIndex((value) => Math.abs(value) > 0.5);
}
