import { linksOf, otherEnd, partsOf, roleOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import type { Project } from '../../project/project';
import type { Copy } from '../../project/schema';
import { isStructure } from '../linking/suggestedType';
import { partsById } from './parts';
import { copiesHolding, copyHolding, type PlacedCopy } from './prefabCopies';
import { relink } from './relink';

function placing({ position, rotation, mirrorX, mirrorZ }: Copy): string {
  return String([position, rotation, mirrorX, mirrorZ]);
}

/** A prop that only stands on something stays loose, as it does when it is placed. */
function isFixed(project: Project, { prefab, copy }: PlacedCopy): boolean {
  const own = new Set(copy.parts.map(([, id]) => id));
  return (
    prefab.facing !== undefined ||
    partsById(project, own).some(
      (part) =>
        isStructure(part) ||
        roleOf(project, part.id) !== 'fitting' ||
        linksOf(project, part.id).some(({ link }) => !own.has(otherEnd(link, part.id))),
    )
  );
}

/**
 * A copy of a prefab that has moved as a whole lets go of what it left, and is linked to what it now
 * touches. Links among the `changed` parts stay, since those have moved together.
 */
export function rehangCopies(draft: Draft, before: Project, changed: readonly string[]): void {
  const { project } = draft;
  const together = new Set(changed);
  const moved = copiesHolding(project, changed).flatMap((placed) => {
    const ids = placed.copy.parts.map(([, id]) => id);
    const was = copyHolding(before, ids[0])?.copy;
    if (was?.id !== placed.copy.id || placing(was) === placing(placed.copy)) return [];
    const building = partsOf(project, project.parts.get(ids[0])?.buildingId ?? '');
    const leftSomething = building.some(({ id }) => !together.has(id));
    return leftSomething && isFixed(project, placed) ? ids : [];
  });
  if (moved.length > 0) relink(draft, moved, (a, b) => together.has(a) && together.has(b));
}
