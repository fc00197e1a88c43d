import { raycast } from '../../../shared/geometry/solid';
import { addScaled, distance, dot, subtract, UP, type Vec3 } from '../../../shared/geometry/vec3';
import type { Part } from '../../../shared/project/schema';
import { LIMITS } from '../../../shared/project/schema/limits';
import { terrainOf } from '../../../shared/project/terrain';
import {
  forwardOf,
  isElevation,
  pixelsBetween,
  projectorOf,
  rayThrough,
  type Camera,
  type Editor,
  type Ray,
  type ScreenPoint,
  type StagedPart,
} from '../../editor';
import { SHOW_THROUGH, shownLinks } from './shownLinks';

export interface SurfaceHit {
  readonly point: Vec3;
  readonly normal: Vec3;
  readonly distance: number;
  /** Null for the terrain. */
  readonly staged: StagedPart | null;
}

export type PartHit = SurfaceHit & { readonly staged: StagedPart };

const BEAD_PIXELS = 7;

/** Every shown part on the ray that no scenery hides, nearest first. */
export function partsAlong(editor: Editor, { origin, direction }: Ray): PartHit[] {
  const hits: PartHit[] = [];
  const hidden = terrainOf(editor.project).raycastScenery(origin, direction)?.reach ?? Infinity;
  for (const staged of editor.stage.onLine(origin, direction)) {
    const hit = editor.stage.isShown(staged) ? raycast(staged.solid, origin, direction) : null;
    if (!hit || hit.entry < 0 || hit.entry > hidden) continue;
    hits.push({
      staged,
      normal: hit.normal,
      distance: hit.entry,
      point: addScaled(origin, direction, hit.entry),
    });
  }
  return hits.sort((a, b) => a.distance - b.distance);
}

export function partUnder(editor: Editor, ray: Ray): Part | undefined {
  return partsAlong(editor, ray).at(0)?.staged.part;
}

export function selectableAlong(editor: Editor, ray: Ray): PartHit[] {
  return partsAlong(editor, ray).filter(({ staged }) => editor.stage.isSelectable(staged));
}

/** Null when the ray runs along the plane, points away from it, or meets it outside the world. */
export function hitPlane(ray: Ray, through: Vec3, normal: Vec3): Vec3 | null {
  const along = dot(subtract(through, ray.origin), normal) / dot(ray.direction, normal);
  const point = addScaled(ray.origin, ray.direction, along);
  return along > 0 && point.every((value) => Math.abs(value) < LIMITS.coordinate) ? point : null;
}

/** In an elevation no ray meets the ground, so this stops at the depth of the camera's target. */
function groundAlong(editor: Editor, ray: Ray): Vec3 | null {
  const camera = editor.camera.state;
  const forward = forwardOf(camera);
  return isElevation(camera) && distance(ray.direction, forward) < 1e-9
    ? hitPlane(ray, camera.target, forward)
    : hitPlane(ray, [0, 0, 0], UP);
}

/** The scenery or the ground. Over the void it is the plane at height 0, so that there is something to build on. */
export function pickTerrain(editor: Editor, ray: Ray): SurfaceHit | null {
  const terrain = terrainOf(editor.project);
  const point = groundAlong(editor, ray);
  const reach = point ? distance(point, ray.origin) : Infinity;
  const hit = terrain.raycastScenery(
    ray.origin,
    ray.direction,
    terrain.floor === 0 ? reach : Infinity,
  );
  if (hit) return { point: hit.point, normal: hit.normal, distance: hit.reach, staged: null };
  return point && { point: [point[0], 0, point[2]], normal: UP, distance: reach, staged: null };
}

/** The first part on the ray, or else the terrain. */
export function pickSurface(editor: Editor, ray: Ray): SurfaceHit | null {
  return partsAlong(editor, ray).at(0) ?? pickTerrain(editor, ray);
}

function isGhosted(editor: Editor, id: string): boolean {
  return editor.features.some(({ partTints }) => (partTints?.(editor)?.get(id)?.opacity ?? 1) < 1);
}

/** The key of the link whose bead is under the pointer. A bead deep behind a solid wall does not count. */
export function pickLink(editor: Editor, camera: Camera, at: ScreenPoint): string | null {
  const project = projectorOf(camera);
  const close = shownLinks(editor).flatMap(({ key, bead }) => {
    const onScreen = project(bead);
    const pixels = onScreen ? pixelsBetween(onScreen, at) : Infinity;
    return onScreen && pixels <= BEAD_PIXELS ? [{ key, bead, onScreen, pixels }] : [];
  });
  const inSight = close
    .sort((a, b) => a.pixels - b.pixels)
    .find(({ bead, onScreen }) => {
      const ray = rayThrough(camera, onScreen);
      const cover = partsAlong(editor, ray).find(
        ({ staged }) => !isGhosted(editor, staged.part.id),
      );
      return distance(bead, ray.origin) - SHOW_THROUGH <= (cover?.distance ?? Infinity);
    });
  return inSight?.key ?? null;
}

/** The shown parts whose centres lie in the rectangle with these two corners. */
export function partsInRectangle(
  editor: Editor,
  camera: Camera,
  from: ScreenPoint,
  to: ScreenPoint,
): StagedPart[] {
  const project = projectorOf(camera);
  return [...editor.stage.all()].filter((staged) => {
    const centre = project(staged.solid.position);
    const inside = centre?.every((value, axis) => (value - from[axis]) * (value - to[axis]) <= 0);
    return inside && editor.stage.isSelectable(staged);
  });
}
