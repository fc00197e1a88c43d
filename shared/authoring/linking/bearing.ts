import { expand } from '../../geometry/bounds';
import { contactBetween } from '../../geometry/contact';
import { boundsOf, solidOf, type Placed } from '../../geometry/solid';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { distance } from '../../geometry/vec3';
import type { Project } from '../../project/project';
import type { Part } from '../../project/schema';
import { terrainOf } from '../../project/terrain';

/** Metres. Parts this close count as touching. */
export const TOUCHING = 0.02;

/** Metres. A patch narrower than this is an edge, and one shorter than that is a corner. */
const NARROWEST_PATCH = 0.008;
const SHORTEST_PATCH = 0.06;

/** Whether two parts meet over an area, and not merely along an edge or at a corner. */
export function bearOnEachOther(a: Part, b: Part): boolean {
  const contact = contactBetween(solidOf(a), solidOf(b), TOUCHING);
  if (!contact || contact.area === 0) return false;
  let patchLength = 0;
  for (const from of contact.patch) {
    for (const to of contact.patch) patchLength = Math.max(patchLength, distance(from, to));
  }
  // A thin part has no wider face to offer.
  const thinnest = Math.min(...a.size, ...b.size);
  return (
    patchLength >= Math.min(SHORTEST_PATCH, thinnest / 2) &&
    contact.area / patchLength >= Math.min(NARROWEST_PATCH, thinnest / 4)
  );
}

/** On the ground or on scenery, or sunk into either. */
export function touchesTerrain(project: Project, part: Placed): boolean {
  return terrainOf(project).bears(solidOf(part), TOUCHING);
}

export function indexParts(parts: Iterable<Part>): SpatialIndex<Part> {
  const index = new SpatialIndex<Part>();
  for (const part of parts) index.set(part, boundsOf(part));
  return index;
}

/** The other parts whose bounds come within touching distance of this one's. */
export function partsNear(index: SpatialIndex<Part>, part: Part): Part[] {
  return index.query(expand(boundsOf(part), TOUCHING)).filter((other) => other !== part);
}
