import { atan2Degrees } from '../../geometry/exactMath';
import { fromEuler, rotate } from '../../geometry/quat';
import { boundsOf, solidOf } from '../../geometry/solid';
import { distance, lerp } from '../../geometry/vec3';
import { compareIds } from '../../project/ids';
import { displayName } from '../../project/project';
import type { Part } from '../../project/schema';
import { terrainOf } from '../../project/terrain';
import { isMirrored, partnerOf } from '../edits/holes';
import { rotateParts } from '../edits/transform';
import { LANDING, stairFault, type Flight, type StairFault } from '../generators/stairAccess';
import { isKind } from '../linking/suggestedType';
import type { BuildingView } from './buildingView';
import { fixBy, idsOf, partsSubject, type Finding } from './check';

const REASONS: Record<StairFault, string> = {
  'blocked head': 'its top step ends against something solid',
  'no landing': 'there is no floor beyond its top step',
  'blocked foot': 'its bottom step is walled in',
};

function flightBetween(a: Part, b: Part): Flight {
  const [x, , z] = lerp(a.position, b.position, 0.5);
  const foot = rotate(solidOf(a).rotation, [isMirrored(a) ? -1 : 1, 0, 0]);
  return {
    position: [x, boundsOf(a).min[1], z],
    yaw: atan2Degrees(-foot[2], foot[0]),
    run: a.size[0],
    rise: a.size[1],
    width: distance(a.position, b.position) + a.size[2],
  };
}

function checkStair(view: BuildingView, first: Part, second: Part): Finding[] {
  const linked = [first, second].flatMap((part) => view.linkedTo(part).map(({ other }) => other));
  const own = new Set([first, second, ...linked.filter((part) => isKind(part, 'stair'))]);
  const flight = flightBetween(first, second);
  const nearby = view.partsWithin(first, flight.width + LANDING).filter((part) => !own.has(part));
  const faultAt = (yaw: number): StairFault | undefined =>
    stairFault({ ...flight, yaw }, nearby, terrainOf(view.project));
  const fault = faultAt(flight.yaw);
  if (!fault) return [];
  const halfTurn = fromEuler([0, 180, 0]);
  return [
    {
      /**
       * A stair on two parts of kind `stringer` has no floor or no room to stand beyond its top
       * step, or no way onto its bottom one.
       */
      code: 'unusable-stair',
      message: `${first.group ?? displayName(first)} cannot be used: ${REASONS[fault]}.`,
      subject: partsSubject([...own]),
      fix: faultAt(flight.yaw + 180)
        ? undefined
        : fixBy('Turn it about', rotateParts, idsOf([...own]), flight.position, halfTurn),
    },
  ];
}

/** A stair is known by its two stringers, which say which way it climbs. */
export function unusableStairs(view: BuildingView): Finding[] {
  return view.parts
    .filter((part) => isKind(part, 'stringer'))
    .flatMap((first) => {
      const second = partnerOf(view.project, first);
      return second && compareIds(first.id, second.id) < 0 ? checkStair(view, first, second) : [];
    });
}
