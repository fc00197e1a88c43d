import { cornersOf } from '../../geometry/bounds';
import { tidy } from '../../geometry/exactMath';
import { boundsOf, solidOf, type Placed } from '../../geometry/solid';
import type { Terrain } from '../../geometry/terrain';
import { TOUCHING } from '../linking/bearing';
import type { SketchedPart } from './sketch';

/** Metres that a post goes into the terrain, and the shortest that is kept. */
const SUNK = 0.05;
const SHORTEST_POST = 0.15;

function placed(part: SketchedPart): Placed {
  return { shape: 'box', ...part };
}

/** Under its middle and its corners. Empty over the void. */
function heightsUnder(part: SketchedPart, terrain: Terrain): number[] {
  return [part.position, ...cornersOf(boundsOf(placed(part)))].flatMap(
    ([x, , z]) => terrain.heightAt(x, z) ?? [],
  );
}

/** A sill that is off the ground spans between the posts as a joist, twice as deep. */
function raised(part: SketchedPart, terrain: Terrain): SketchedPart {
  if (part.kind !== 'beam') return { ...part, grounded: false };
  const [[x, y, z], [length, depth, width]] = [part.position, part.size];
  const joist: SketchedPart = {
    ...part,
    position: [x, tidy(y - depth / 2), z],
    size: [length, 2 * depth, width],
  };
  return terrain.bears(solidOf(placed(joist)), TOUCHING)
    ? joist
    : { ...joist, grounded: false, kind: 'floor' };
}

function fitted(part: SketchedPart, terrain: Terrain): SketchedPart[] {
  const heights = heightsUnder(part, terrain);
  if (heights.length === 0) return [{ ...part, grounded: false }];
  const [x, y, z] = part.position;
  if (part.kind !== 'post') {
    const touches = terrain.bears(solidOf(placed(part)), TOUCHING);
    if (part.grounded && !touches) return [raised(part, terrain)];
    const isBuried = y < heights[0] || (touches && part.kind === 'trim');
    return isBuried && !part.grounded ? [] : [part];
  }
  const [top, foot] = [y + part.size[1] / 2, Math.min(...heights) - SUNK];
  if (top - foot < SHORTEST_POST) return [];
  if (!part.grounded && y - part.size[1] / 2 > foot + SHORTEST_POST) return [part];
  const size = [part.size[0], tidy(top - foot), part.size[2]] as const;
  return [{ ...part, grounded: true, size, position: [x, tidy((top + foot) / 2), z] }];
}

/**
 * Stands a sketch, which was drawn on flat ground, on the terrain. It is lifted clear of the highest
 * point under it, less `sinking` metres, and its posts are cut or lengthened to meet the slope.
 */
export function fitToTerrain(
  parts: readonly SketchedPart[],
  terrain: Terrain,
  sinking = 0,
): readonly SketchedPart[] {
  if (terrain.isFlat) return parts;
  const heights = parts
    .filter(({ grounded }) => grounded)
    .flatMap((part) => heightsUnder(part, terrain));
  if (heights.length === 0) throw new RangeError('There is nothing to stand on here.');
  const [lowest, highest] = [Math.min, Math.max].map((pick) =>
    heights.reduce((a, b) => pick(a, b)),
  );
  if (lowest === 0 && highest === 0) return parts;
  const lift = Math.max(lowest, highest - sinking);
  return parts.flatMap(({ position: [x, y, z], ...part }) =>
    fitted({ ...part, position: [x, tidy(y + lift), z] }, terrain),
  );
}
