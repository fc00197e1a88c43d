import type { RapierCollider } from '@react-three/rapier';
import { moveParts } from '../../../shared/authoring/edits/transform';
import { unionOf } from '../../../shared/geometry/bounds';
import { clamp } from '../../../shared/geometry/exactMath';
import { scaleHull } from '../../../shared/geometry/hull';
import { boundsOf, convexSolids, solidOf, worldVertices } from '../../../shared/geometry/solid';
import { mapVec3, subtract, type Vec3 } from '../../../shared/geometry/vec3';
import type { Part } from '../../../shared/project/schema';
import { LIMITS } from '../../../shared/project/schema/limits';
import { terrainOf } from '../../../shared/project/terrain';
import type { Editor } from '../../editor';
import { viewportPhysics, type ViewportPhysics } from '../../viewport';

type Shape = RapierCollider['shape'];

/** Metres shaved off each side of what falls, so that it slides past the parts it merely touches. */
const CLEARANCE = 0.002;
const ORIGIN = { x: 0, y: 0, z: 0 };
const UNTURNED = { x: 0, y: 0, z: 0, w: 1 };
const DOWN = { x: 0, y: -1, z: 0 };

/** Metres that the parts can fall together: negative if they are sunk in, and infinite over the void. */
function freeFall(editor: Editor, { rapier }: ViewportPhysics, parts: readonly Part[]): number {
  const falling = new Set(parts.map((part) => part.id));
  const terrain = terrainOf(editor.project);
  let fall = unionOf(parts.map(boundsOf)).min[1] - terrain.floor;

  for (const part of parts) {
    // Relative to the part, because Rapier's 32-bit floats are coarse far from the origin.
    const relative = (points: readonly Vec3[]): Float32Array =>
      new Float32Array(points.flatMap((point) => subtract(point, part.position)));
    const shapesOf = (of: Part, shave: number): Shape[] => {
      const solid = solidOf(of);
      const hull = scaleHull(
        solid.hull,
        mapVec3(of.size, (extent) => Math.max(0.1, 1 - (2 * shave) / extent)),
      );
      return convexSolids({ ...solid, hull }).map(
        (one) => new rapier.ConvexPolyhedron(relative(worldVertices(one))),
      );
    };
    const { min, max } = boundsOf(part);
    const column = {
      min: [min[0], Math.max(terrain.floor, -LIMITS.coordinate), min[2]],
      max,
    } as const;
    const others = editor.stage.near(column).filter((below) => !falling.has(below.part.id));
    const corners = [...terrain.trianglesIn(column).values()].flat();
    const indices = Uint32Array.from(corners.keys());
    const obstacles = [
      ...others.flatMap((below) => shapesOf(below.part, 0)),
      ...(corners.length > 0 ? [new rapier.TriMesh(relative(corners), indices)] : []),
    ];
    for (const shape of shapesOf(part, CLEARANCE)) {
      for (const obstacle of obstacles) {
        const reach = clamp(fall, 0, 2 * LIMITS.coordinate) + 1;
        const hit = shape.castShape(
          ORIGIN,
          UNTURNED,
          DOWN,
          obstacle,
          ORIGIN,
          UNTURNED,
          ORIGIN,
          0,
          reach,
          true,
        );
        // What it starts inside cannot catch it.
        if (hit && hit.time_of_impact > 0) fall = Math.min(fall, hit.time_of_impact - CLEARANCE);
      }
    }
    for (const corner of worldVertices(solidOf(part))) {
      const [, surface] = terrain.unburied(corner);
      if (surface > corner[1]) fall = Math.min(fall, corner[1] - surface);
    }
  }
  return Math.round(fall * 1000) / 1000;
}

/** Lowers the selection, as one piece, onto whatever is under it. */
export async function dropToSurface(editor: Editor): Promise<void> {
  const physics = await viewportPhysics(editor);
  const parts = editor.selection.selectedParts();
  if (parts.length === 0) return;
  const fall = freeFall(editor, physics, parts);
  if (fall === Infinity) return editor.notify('There is nothing below to drop onto.');
  const ids = parts.map((part) => part.id);
  editor.edit('Drop to surface', (draft) => moveParts(draft, ids, [0, -fall, 0]));
}
