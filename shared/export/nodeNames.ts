import { numberedId } from '../project/ids';

/** Godot bars the first six from a node's name, and `$` starts an import hint. */
const BARRED = /[.:@/"%$\p{Cc}]/gu;

/** Endings that Godot's importer takes as commands, even before a number: it changes or deletes the node. */
const IMPORT_HINT =
  /[-_](noimp|(conv)?col(only)?|occ(only)?|navmesh|rigid|vehicle|wheel|alpha|vcol|loop|cycle)[\d\s_]*$/i;

/** The id, or a name like it that Godot imports unchanged. */
export function nodeName(id: string): string {
  const name = id.replace(BARRED, '_');
  return IMPORT_HINT.test(name) ? `${name}-id` : name;
}

/** A safe name for each id, unlike all the others. An id that is safe as it is has first claim. */
export function distinctNodeNames(ids: readonly string[]): string[] {
  const names = ids.map(nodeName);
  const wanted = new Set(names);
  const owners = new Map<string, number>();
  ids.forEach((id, i) => {
    if (names[i] === id && !owners.has(id)) owners.set(id, i);
  });
  return names.map((name, i) => {
    if (owners.get(name) === i) return name;
    const free = numberedId(
      name,
      (tried) => owners.has(tried) || (tried !== name && wanted.has(tried)),
    );
    owners.set(free, i);
    return free;
  });
}
