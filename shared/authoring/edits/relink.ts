import { gapBetween } from '../../geometry/contact';
import { solidOf } from '../../geometry/solid';
import { linksOf, otherEnd, partsOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { linkKey } from '../../project/project';
import type { Link, Part } from '../../project/schema';
import { TOUCHING } from '../linking/bearing';
import { frameUnderFloor } from '../linking/frameBearing';
import { proposeLinks } from '../linking/proposeLinks';
import { partsById } from './parts';

function addLinks(draft: Draft, links: readonly Link[]): void {
  for (const link of links) draft.put('links', linkKey(link.a, link.b), link);
}

type Together = (a: string, b: string) => boolean;

function bothAmong(ids: readonly string[]): Together {
  const own = new Set(ids);
  return (a, b) => own.has(a) && own.has(b);
}

/** Links the parts to what they touch, as auto-link would. Pairs that belong `together` stay as they are. */
export function linkToSurroundings(
  draft: Draft,
  ids: readonly string[],
  together = bothAmong(ids),
): void {
  addLinks(
    draft,
    proposeLinks(draft.project, ids).filter(({ a, b }) => !together(a, b)),
  );
}

/** Whether a link between the two would span a gap. `around` has the floor that a post may bear through. */
export function areParted(a: Part, b: Part, around: readonly Part[]): boolean {
  if (gapBetween(solidOf(a), solidOf(b)) <= TOUCHING) return false;
  return !frameUnderFloor(a, around).includes(b) && !frameUnderFloor(b, around).includes(a);
}

/** For parts that have moved: they let go of what they left. */
export function unlinkParted(
  draft: Draft,
  ids: readonly string[],
  together = bothAmong(ids),
): void {
  const { project } = draft;
  for (const part of partsById(project, ids)) {
    for (const { key, link } of linksOf(project, part.id)) {
      const other = project.parts.get(otherEnd(link, part.id));
      if (!other || together(part.id, other.id)) continue;
      if (areParted(part, other, partsOf(project, part.buildingId))) draft.remove('links', key);
    }
  }
}

/** Like `unlinkParted`, and links them to what they now touch. */
export function relink(draft: Draft, ids: readonly string[], together = bothAmong(ids)): void {
  unlinkParted(draft, ids, together);
  linkToSurroundings(draft, ids, together);
}

/** Moves or resizes a part. If that parts it from something that it is linked to, it is linked anew. */
export function reshape(draft: Draft, id: string, edit: (draft: Draft) => void): void {
  edit(draft);
  const { size } = draft.project.links;
  unlinkParted(draft, [id]);
  if (draft.project.links.size < size) linkToSurroundings(draft, [id]);
}
