import { contactBetween } from '../../geometry/contact';
import { solidOf } from '../../geometry/solid';
import type { Draft } from '../../project/edit';
import type { Part } from '../../project/schema';
import { touchesTerrain, TOUCHING } from '../linking/bearing';
import { suggestedRole } from '../linking/suggestedType';
import type { BuildingView } from './buildingView';
import { setDown } from './propping';
import { fixBy, idsOf, type Finding } from './check';
import { nameParts } from './wording';

/** A surface carries a loose part if its normal points at least this much upward. */
const LEAST_UPWARD = 0.3;

export function carries(carrier: Part, part: Part): boolean {
  const contact = contactBetween(solidOf(carrier), solidOf(part), TOUCHING);
  return contact !== null && contact.area > 0 && contact.normal[1] >= LEAST_UPWARD;
}

function carriersOf(view: BuildingView, part: Part): Part[] {
  return view.partsNear(part).filter((other) => carries(other, part));
}

export function restsOnSomething(view: BuildingView, part: Part): boolean {
  return touchesTerrain(view.project, part) || carriersOf(view, part).length > 0;
}

function markGrounded(draft: Draft, ids: readonly string[]): void {
  for (const id of ids) draft.update('parts', id, { grounded: true });
}

/** Grounds those of the parts that stand on the ground: the frame alone, if any of it does. */
export function groundingFix({ project }: BuildingView, parts: readonly Part[]): Finding['fix'] {
  const onGround = parts.filter((part) => touchesTerrain(project, part));
  const frame = onGround.filter((part) => suggestedRole(part) === 'frame');
  const chosen = frame.length > 0 ? frame : onGround;
  if (chosen.length === 0) return undefined;
  return fixBy(`Ground ${nameParts(chosen)}`, markGrounded, idsOf(chosen));
}

/** For parts that are off the ground: grounds those that stand on something else, or lowers them all. */
export function settingDownFix(view: BuildingView, parts: readonly Part[]): Finding['fix'] {
  const own = new Set(parts);
  const standing = parts.filter((part) => carriersOf(view, part).some((other) => !own.has(other)));
  return standing.length > 0
    ? fixBy(`Ground ${nameParts(standing)}`, markGrounded, idsOf(standing))
    : fixBy('Lower it onto what is below', setDown, idsOf(parts));
}
