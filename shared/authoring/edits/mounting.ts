import { boundsOf } from '../../geometry/solid';
import { partsOf, roleOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import type { Part } from '../../project/schema';
import { bearOnEachOther, indexParts, partsNear, TOUCHING } from '../linking/bearing';
import { suggestedType } from '../linking/suggestedType';
import { setLink } from './links';
import { partsById } from './parts';

/**
 * For new parts that were put on `holder`: those that came grounded, but are off the ground, are
 * linked to what they touch instead, or else to the holder. So they fall when it does.
 */
export function mountOn(draft: Draft, ids: readonly string[], holder: Part): void {
  const { project } = draft;
  const added = new Set(ids);
  const aloft = partsById(project, ids).filter(
    (part) => part.grounded && boundsOf(part).min[1] > TOUCHING,
  );
  if (aloft.length === 0) return;
  const others = indexParts(partsOf(project, holder.buildingId).filter(({ id }) => !added.has(id)));
  for (const part of aloft) {
    const touched = partsNear(others, part).filter((other) => bearOnEachOther(part, other));
    const isFitting = roleOf(project, part.id) === 'fitting';
    draft.update('parts', part.id, { grounded: false });
    for (const other of touched.length > 0 ? touched : [holder]) {
      setLink(draft, part.id, other.id, isFitting ? 'WEAK' : suggestedType(part, other));
    }
  }
}
