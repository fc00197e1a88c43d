import { canOpen, linksOf, otherEnd, partsOf, roleOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import type { Project } from '../../project/project';
import type { Part } from '../../project/schema';
import { freePartsOf } from '../../simulation';
import { bearOnEachOther, indexParts, partsNear, touchesTerrain } from '../linking/bearing';
import { isStructure, suggestedType } from '../linking/suggestedType';
import { setLink } from './links';
import { partsById } from './parts';
import { linkToSurroundings } from './relink';

/** Those that came grounded, but are off the ground, are linked to what they touch, or else to the holder. */
function unground(draft: Draft, added: ReadonlySet<string>, holder: Part): void {
  const { project } = draft;
  const aloft = partsById(project, added).filter(
    (part) => part.grounded && !touchesTerrain(project, part),
  );
  if (aloft.length === 0) return;
  const others = indexParts(partsOf(project, holder.buildingId).filter(({ id }) => !added.has(id)));
  for (const part of aloft) {
    const touched = partsNear(others, part).filter((other) => bearOnEachOther(part, other));
    const isFitting = roleOf(project, part.id) === 'fitting' && !isStructure(part);
    draft.update('parts', part.id, { grounded: false });
    for (const other of touched.length > 0 ? touched : [holder]) {
      setLink(draft, part.id, other.id, isFitting ? 'WEAK' : suggestedType(part, other));
    }
  }
}

function isHeld(project: Project, added: ReadonlySet<string>): boolean {
  return [...added].some((id) =>
    linksOf(project, id).some(({ link }) => !added.has(otherEnd(link, id))),
  );
}

/**
 * Links new parts that were put on `holder`, so that they fall when it does. `hung` is true on a wall
 * or under a ceiling. A prop that is only stood on something stays loose.
 */
export function mountOn(draft: Draft, ids: readonly string[], holder: Part, hung = false): void {
  const added = new Set(ids);
  unground(draft, added, holder);
  const { project } = draft;
  const parts = partsById(project, ids);
  if (!hung && !parts.some((part) => isStructure(part) || roleOf(project, part.id) !== 'fitting'))
    return;
  linkToSurroundings(draft, ids);
  if (!hung || isHeld(draft.project, added) || parts.some(({ grounded }) => grounded)) return;
  const free = freePartsOf(project);
  const [first] = parts.filter((part) => !free.has(part.id) && !canOpen(part));
  if (first) setLink(draft, first.id, holder.id, suggestedType(first, holder));
}
