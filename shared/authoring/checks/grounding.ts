import { boundsOf } from '../../geometry/solid';
import type { Draft } from '../../project/edit';
import type { Part } from '../../project/schema';
import { TOUCHING } from '../linking/bearing';
import { suggestedRole } from '../linking/suggestedType';
import { fixBy, idsOf, type Finding } from './check';
import { nameParts } from './wording';

export function touchesGround(part: Part): boolean {
  return boundsOf(part).min[1] <= TOUCHING;
}

function markGrounded(draft: Draft, ids: readonly string[]): void {
  for (const id of ids) draft.update('parts', id, { grounded: true });
}

/** Grounds those of the parts that stand on the ground: the frame alone, if any of it does. */
export function groundingFix(parts: readonly Part[]): Finding['fix'] {
  const onGround = parts.filter(touchesGround);
  const frame = onGround.filter((part) => suggestedRole(part) === 'frame');
  const chosen = frame.length > 0 ? frame : onGround;
  if (chosen.length === 0) return undefined;
  return fixBy(`Ground ${nameParts(chosen)}`, markGrounded, idsOf(chosen));
}
