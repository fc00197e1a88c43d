import type { RapierCollider } from '@react-three/rapier';
import { moveParts } from '../../../shared/authoring/edits/transform';
import { unionOf } from '../../../shared/geometry/bounds';
import { scaleHull } from '../../../shared/geometry/hull';
import { boundsOf, solidOf, worldVertices } from '../../../shared/geometry/solid';
import { mapVec3 } from '../../../shared/geometry/vec3';
import type { Part } from '../../../shared/project/schema';
import type { Editor } from '../../editor';
import { viewportPhysics, type ViewportPhysics } from '../../viewport';

type Shape = RapierCollider['shape'];

/** Metres shaved off each side of what falls, so that it slides past the parts it merely touches. */
const CLEARANCE = 0.002;
const ORIGIN = { x: 0, y: 0, z: 0 };
const UNTURNED = { x: 0, y: 0, z: 0, w: 1 };
const DOWN = { x: 0, y: -1, z: 0 };

/** Metres that the parts can fall together. Negative if they are sunk in the ground. */
function freeFall(editor: Editor, { rapier }: ViewportPhysics, parts: readonly Part[]): number {
  const falling = new Set(parts.map((part) => part.id));
  let fall = unionOf(parts.map(boundsOf)).min[1];

  for (const part of parts) {
    // Relative to the part, because Rapier's 32-bit floats are coarse far from the origin.
    const shapeOf = (of: Part, shave: number): Shape => {
      const solid = solidOf(of);
      const hull = scaleHull(
        solid.hull,
        mapVec3(of.size, (extent) => Math.max(0.1, 1 - (2 * shave) / extent)),
      );
      const vertices = worldVertices({ ...solid, hull }).flatMap((vertex) =>
        vertex.map((value, axis) => value - part.position[axis]),
      );
      return new rapier.ConvexPolyhedron(new Float32Array(vertices));
    };
    const { min, max } = boundsOf(part);
    const shape = shapeOf(part, CLEARANCE);
    for (const { part: below } of editor.stage.near({ min: [min[0], 0, min[2]], max })) {
      if (falling.has(below.id)) continue;
      const hit = shape.castShape(
        ORIGIN,
        UNTURNED,
        DOWN,
        shapeOf(below, 0),
        ORIGIN,
        UNTURNED,
        ORIGIN,
        0,
        Math.max(0, fall) + 1,
        true,
      );
      // What it starts inside cannot catch it.
      if (hit && hit.time_of_impact > 0) fall = Math.min(fall, hit.time_of_impact - CLEARANCE);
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
  const ids = parts.map((part) => part.id);
  editor.edit('Drop to surface', (draft) => moveParts(draft, ids, [0, -fall, 0]));
}
