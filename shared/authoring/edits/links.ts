import type { Draft } from '../../project/edit';
import { displayName, linkKey, type Project } from '../../project/project';
import type { ConnectionType, Link } from '../../project/schema';
import { forgetPairs, keepApart } from '../linking/keptApart';

/** Why these two parts cannot be linked, or null if they can. */
export function linkRefusal(project: Project, a: string, b: string): string | null {
  const [first, second] = [project.parts.get(a), project.parts.get(b)];
  if (!first || !second) return 'One of the two parts no longer exists.';
  if (first === second) return 'A part cannot be linked to itself.';
  if (first.buildingId === second.buildingId) return null;
  return `${displayName(first)} and ${displayName(second)} are in different buildings, and links stay within one.`;
}

/** Links two parts, or retypes the link that they have. Gives its key. */
export function setLink(draft: Draft, a: string, b: string, type: ConnectionType): string {
  const refusal = linkRefusal(draft.project, a, b);
  const buildingId = draft.project.parts.get(a)?.buildingId;
  if (refusal !== null || buildingId === undefined) throw new Error(refusal ?? undefined);
  const key = linkKey(a, b);
  draft.put('links', key, { a, b, buildingId, ...draft.project.links.get(key), type });
  forgetPairs(draft, buildingId, (first, second) => linkKey(first, second) === key);
  return key;
}

export function setLinks(draft: Draft, links: readonly Link[]): void {
  for (const { a, b, type } of links) setLink(draft, a, b, type);
}

export function retypeLinks(draft: Draft, keys: Iterable<string>, type: ConnectionType): void {
  for (const key of keys) draft.update('links', key, { type });
}

/** Remembers each pair, so that auto-link does not put the link back. */
export function deleteLinks(draft: Draft, keys: Iterable<string>): void {
  const deleted = [...keys].flatMap((key) => {
    const link = draft.project.links.get(key);
    draft.remove('links', key);
    return link ?? [];
  });
  keepApart(
    draft,
    deleted.filter(({ a, b }) => !draft.project.links.has(linkKey(a, b))),
  );
}
