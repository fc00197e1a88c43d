import { combine, fromEuler, inverse, rotate, toEuler } from '../../geometry/quat';
import { add, subtract } from '../../geometry/vec3';
import type { Draft } from '../../project/edit';
import { sameValue } from '../../project/equality';
import type { Project } from '../../project/project';
import type { Copy, Part, Prefab } from '../../project/schema';
import { tidied } from './transform';

export interface PlacedCopy {
  readonly prefab: Prefab;
  readonly copy: Copy;
}

const indexes = new WeakMap<Project['prefabs'], Map<string, PlacedCopy>>();

/** The copy of a prefab that the part belongs to, if any. */
export function copyHolding({ prefabs }: Project, partId: string): PlacedCopy | undefined {
  let index = indexes.get(prefabs);
  if (!index) {
    index = new Map();
    for (const prefab of prefabs.values()) {
      for (const copy of prefab.copies) {
        const placed = { prefab, copy };
        for (const [, id] of copy.parts) index.set(id, placed);
      }
    }
    indexes.set(prefabs, index);
  }
  return index.get(partId);
}

export function copiesHolding(project: Project, partIds: Iterable<string>): PlacedCopy[] {
  return [...new Set([...partIds].flatMap((id) => copyHolding(project, id) ?? []))];
}

export function findCopy(project: Project, copyId: string): PlacedCopy | undefined {
  for (const prefab of project.prefabs.values()) {
    const copy = prefab.copies.find(({ id }) => id === copyId);
    if (copy) return { prefab, copy };
  }
  return undefined;
}

export function putCopy(draft: Draft, prefabId: string, copy: Copy): void {
  const copies = draft.project.prefabs.get(prefabId)?.copies ?? [];
  draft.update('prefabs', prefabId, {
    copies: copies.map((one) => (one.id === copy.id ? copy : one)),
  });
}

function following(copy: Copy, was: Part, now: Part): Copy {
  const turn = combine(fromEuler(now.rotation), inverse(fromEuler(was.rotation)));
  return {
    ...copy,
    position: tidied(add(now.position, rotate(turn, subtract(copy.position, was.position)))),
    rotation: tidied(toEuler(combine(turn, fromEuler(copy.rotation)))),
  };
}

/**
 * A copy names only parts that exist, and goes when the last has. A copy of one part is wherever that
 * part is put, also by typing or settling. `changed` are the parts that differ from `before`.
 */
export function keepCopiesTrue(draft: Draft, before: Project, changed: readonly string[]): void {
  const { parts } = draft.project;
  const touched = [
    ...changed,
    ...draft.changes.filter(({ table }) => table === 'parts').map(({ key }) => key),
  ];
  for (const { prefab, copy } of copiesHolding(draft.project, touched)) {
    const left = copy.parts.filter(([, id]) => parts.has(id));
    if (left.length === 0) {
      const copies = draft.project.prefabs
        .get(prefab.id)
        ?.copies.filter(({ id }) => id !== copy.id);
      draft.update('prefabs', prefab.id, { copies });
      continue;
    }
    const [[, first]] = left;
    const [was, now] = [before.parts.get(first), parts.get(first)];
    const stayed = sameValue(copyHolding(before, first)?.copy, copy);
    const isPut = left.length === 1 && stayed && was && now && sameValue(was.size, now.size);
    putCopy(draft, prefab.id, { ...(isPut ? following(copy, was, now) : copy), parts: left });
  }
}
