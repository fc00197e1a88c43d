import { expand, type Bounds } from '../../../shared/geometry/bounds';
import { boundsOf } from '../../../shared/geometry/solid';
import { add, distance, mapVec3, subtract, ZERO, type Vec3 } from '../../../shared/geometry/vec3';
import type { PartFields } from '../../../shared/project/schema';
import { metresPerPixel, type Pointer } from '../../editor';

const MAGNET_PIXELS = 8;
/** Metres. Zoomed far out, faces would otherwise pull from so far that nothing snapped to the grid. */
const WIDEST_MAGNET = 0.15;
/** Modules are made to tile, so they pull each other from this share of their length, up to this many metres. */
const MODULE_MAGNET = { share: 0.08, widest: 0.5 };

/** Holding Ctrl turns snapping the other way, as in Godot. */
function isSnapping(pointer: Pointer): boolean {
  return pointer.editor.preferences.state.snap !== pointer.mod;
}

export function snapLength(pointer: Pointer, metres: number): number {
  const step = isSnapping(pointer) ? pointer.editor.preferences.state.gridStep : 0.001;
  return Math.round(metres / step) * step;
}

export function snapAngle(pointer: Pointer, degrees: number): number {
  const step = isSnapping(pointer) ? pointer.editor.preferences.state.angleStep : 0.1;
  return Math.round(degrees / step) * step;
}

export interface SnapRequest {
  /** What is being moved, before the offset. */
  readonly bounds: Bounds;
  readonly offset: Vec3;
  /** Only these axes snap; the others keep their offset. */
  readonly axes: readonly number[];
  readonly ignore?: ReadonlySet<string>;
  /** The point, before the offset, that goes on the grid. */
  readonly pivot?: Vec3;
  /** True if what is being moved is a kit's modules. */
  readonly isModular?: boolean;
}

/** The moves along an axis that would line a face up with a face, or the centre with a centre. */
function gapsTo(parts: readonly PartFields[], moved: Bounds, axis: number): number[] {
  const [low, high] = [moved.min[axis], moved.max[axis]];
  return parts
    .map(boundsOf)
    .flatMap(({ min, max }) => [
      (min[axis] + max[axis] - low - high) / 2,
      ...[min[axis], max[axis]].flatMap((face) => [face - low, face - high]),
    ]);
}

function narrowest(gaps: readonly number[]): number {
  return gaps.reduce((best, gap) => (Math.abs(gap) < Math.abs(best) ? gap : best), Infinity);
}

/**
 * Adjusts an offset so that a face lines up with a nearby part's face or the ground, or a centre
 * with a centre. Two or three axes at once make a corner. An axis with nothing near takes the grid.
 */
export function snapOffset(
  pointer: Pointer,
  { bounds, offset, axes, ignore, pivot = ZERO, isModular }: SnapRequest,
): Vec3 {
  const moved = { min: add(bounds.min, offset), max: add(bounds.max, offset) };
  const pixel = metresPerPixel(pointer.camera, distance(pointer.ray.origin, moved.min));
  const pull = isSnapping(pointer) ? Math.min(WIDEST_MAGNET, MAGNET_PIXELS * pixel) : 0;
  const longest = Math.max(...subtract(bounds.max, bounds.min));
  const modulePull =
    isModular && pull > 0 ? Math.min(MODULE_MAGNET.widest, MODULE_MAGNET.share * longest) : 0;
  const partsWithin = (reach: number): PartFields[] =>
    pointer.editor.stage
      .near(expand(moved, reach))
      .filter((staged) => !ignore?.has(staged.part.id) && pointer.editor.stage.isShown(staged))
      .map(({ part }) => part);
  const neighbours = partsWithin(pull);
  const modules = modulePull > pull ? partsWithin(modulePull).filter(({ module }) => module) : [];

  return mapVec3(offset, (raw, axis) => {
    if (!axes.includes(axis)) return raw;
    const toGround = axis === 1 ? [-moved.min[1]] : [];
    const near = narrowest([...gapsTo(neighbours, moved, axis), ...toGround]);
    if (Math.abs(near) < pull) return raw + near;
    const far = narrowest(gapsTo(modules, moved, axis));
    return Math.abs(far) < modulePull
      ? raw + far
      : snapLength(pointer, raw + pivot[axis]) - pivot[axis];
  });
}
