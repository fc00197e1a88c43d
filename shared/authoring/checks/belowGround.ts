import { boundsOf } from '../../geometry/solid';
import type { Draft } from '../../project/edit';
import { displayName } from '../../project/project';
import type { Part } from '../../project/schema';
import { reshape } from '../edits/relink';
import { moveParts } from '../edits/transform';
import { TOUCHING } from '../linking/bearing';
import type { BuildingView } from './buildingView';
import { fixBy, partsSubject, type Finding } from './check';
import { formatLength } from './wording';

/** A grounded part may be sunk in like a fence post, so long as it reaches the surface. */
function isSunk(part: Part): boolean {
  const { min, max } = boundsOf(part);
  return (part.grounded ? max[1] : min[1]) < -TOUCHING;
}

function raise(draft: Draft, id: string, metres: number): void {
  reshape(draft, id, () => moveParts(draft, [id], [0, metres, 0]));
}

export function belowGround({ parts, project }: BuildingView): Finding[] {
  return (project.settings.ground ? parts.filter(isSunk) : []).map((part) => {
    const depth = -boundsOf(part).min[1];
    return {
      /**
       * A part reaches more than 2 cm below the ground. A grounded part may, if it also reaches the
       * surface.
       */
      code: 'below-ground',
      message: `${displayName(part)} reaches ${formatLength(depth)} below the ground.`,
      subject: partsSubject([part]),
      fix: fixBy('Raise it to the ground', raise, part.id, depth),
    };
  });
}
