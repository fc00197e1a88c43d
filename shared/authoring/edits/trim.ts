import { combine, fromEuler, inverse, rotate, toEuler } from '../../geometry/quat';
import { solidOf } from '../../geometry/solid';
import { AXES, mapVec3, scale, type Vec3 } from '../../geometry/vec3';
import { partsOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import type { Project } from '../../project/project';
import type { Part } from '../../project/schema';
import { isKind } from '../linking/suggestedType';
import { putPart } from './parts';
import { boundsInFrameOf, filling, runOf } from './slabs';
import { tidied } from './transform';

/** Metres from a door's or window's edges: its trim starts within the first, and ends within the others. */
const CASING = 0.15;
const REACH = { sideways: 0.65, otherwise: 0.25 };

/** The casing, glazing bars, shutters and curtains of a door or window. */
export function trimOf(project: Project, opening: Part): Part[] {
  const run = runOf(opening);
  return partsOf(project, opening.buildingId).filter((part) => {
    if (!isKind(part, 'trim') && !isKind(part, 'curtain')) return false;
    const { min, max } = boundsInFrameOf(opening, part);
    return opening.size.every((extent, axis) => {
      const [near, far] = [Math.max(min[axis], -max[axis]), Math.max(max[axis], -min[axis])];
      const reach = axis === run ? REACH.sideways : REACH.otherwise;
      return near <= extent / 2 + CASING && far <= extent / 2 + reach;
    });
  });
}

/** Puts the trim that was round `was` round `now`, each edge as far from the opening's as before. */
export function carryTrim(draft: Draft, trim: readonly Part[], was: Part, now: Part): void {
  const [before, after] = [scale(was.size, 0.5), scale(now.size, 0.5)];
  const stretched = (corner: Vec3): Vec3 =>
    mapVec3(corner, (value, axis) =>
      Math.abs(value) >= before[axis]
        ? value + Math.sign(value) * (after[axis] - before[axis])
        : (value * after[axis]) / before[axis],
    );
  const turn = combine(solidOf(now).rotation, inverse(solidOf(was).rotation));
  for (const part of trim) {
    const { min, max } = boundsInFrameOf(was, part);
    const rotation = tidied(toEuler(combine(turn, fromEuler(part.rotation))));
    const room = filling(now, { min: stretched(min), max: stretched(max) });
    // Each of its own axes grows as does the opening's axis that it lies along.
    const size = mapVec3(part.size, (extent, axis) => {
      const along = rotate(
        inverse(solidOf(was).rotation),
        rotate(solidOf(part).rotation, AXES[axis]),
      );
      const shared = along.findIndex((value) => Math.abs(value) > 0.999);
      return shared < 0 ? extent : room.size[shared];
    });
    putPart(draft, { ...part, rotation, position: room.position, size });
  }
}
