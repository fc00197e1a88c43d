import { boundsOf } from '../../geometry/solid';
import { partsInGroup } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { sameValue } from '../../project/equality';
import { compareIds, numberedId, sortedById, type IdSource } from '../../project/ids';
import { mergeRecords } from '../../project/merge';
import { displayName, linkKey, type Project } from '../../project/project';
import type { Copy, Prefab } from '../../project/schema';
import { touchesTerrain } from '../linking/bearing';
import { forgetPairs, keepApart } from '../linking/keptApart';
import { linkRefusal, setLink } from './links';
import { partNamer } from './naming';
import { deleteParts, partsById, putPart, updateParts } from './parts';
import {
  contentsOfCopy,
  contentsOfPrefab,
  endsOf,
  entryOf,
  transported,
  whole,
  type Contents,
} from './prefabContents';
import { copyHolding, findCopy, putCopy, type PlacedCopy } from './prefabCopies';
import { relink } from './relink';

function differing(a: Readonly<Record<string, unknown>>, b: typeof a): string[] {
  const keys = new Set([...Object.keys(a), ...Object.keys(b)]);
  return [...keys].filter((key) => !sameValue(entryOf(a, key), entryOf(b, key))).sort(compareIds);
}

/** What a copy has of its own, in words: "Rail: color, size". */
export function overridesOf(project: Project, { prefab, copy }: PlacedCopy): string[] {
  const [original, own] = [contentsOfPrefab(prefab), contentsOfCopy(project, prefab, copy)];
  const ids = new Map(copy.parts);
  const nameOf = (source: string): string =>
    displayName(
      project.parts.get(ids.get(source) ?? '') ?? entryOf(original.parts, source) ?? { id: source },
    );
  const standing = whole({ ...original, parts: own.parts });
  return [
    ...differing(original.parts, own.parts).map((source) => {
      const [was, now] = [entryOf(original.parts, source), entryOf(own.parts, source)];
      return `${nameOf(source)}: ${was && now ? differing(was, now).join(', ') : now ? 'added' : 'deleted'}`;
    }),
    ...differing(standing.pairs, own.pairs).map(
      (key) => `Link: ${endsOf(key).map(nameOf).join(' – ')}`,
    ),
    ...differing(standing.joints, own.joints).map(
      (id) => `Joint: ${displayName(entryOf(own.joints, id) ?? standing.joints[id])}`,
    ),
  ];
}

interface Rewrite {
  readonly now: Contents;
  readonly wanted: Contents;
  readonly newId: IdSource;
  readonly nextName: (stem: string) => string;
}

/** Makes the copy's parts, links and joints what is wanted. Gives the parts that are new or have moved. */
function rewrite(draft: Draft, { prefab, copy }: PlacedCopy, change: Rewrite): string[] {
  const { now, wanted, newId, nextName } = change;
  const placed = transported(wanted, copy, 'out');
  const [ids, jointIds] = [new Map(copy.parts), new Map(copy.joints)];
  const first = partsById(draft.project, ids.values()).at(0);
  if (!first) return [];
  const { buildingId, group } = first;
  const [moved, gone]: string[][] = [[], []];
  for (const source of differing(now.parts, wanted.parts)) {
    const [old, part] = [
      draft.project.parts.get(ids.get(source) ?? ''),
      entryOf(placed.parts, source),
    ];
    if (!part) {
      if (old) gone.push(old.id);
      ids.delete(source);
      continue;
    }
    const isFooted = prefab.parts.some((one) => one.id === source && one.grounded);
    const home = old ?? {
      ...part,
      buildingId,
      group,
      grounded: isFooted && touchesTerrain(draft.project, part),
    };
    const id = old?.id ?? newId(part.kind ?? 'part');
    const keepsName = old && entryOf(now.parts, source)?.name === part.name;
    const name = keepsName
      ? old.name
      : part.kind === 'sign'
        ? part.name
        : nextName(part.name ?? source);
    const { hidden, locked, grounded } = home;
    putPart(draft, {
      ...part,
      id,
      name,
      hidden,
      locked,
      grounded,
      group: home.group,
      buildingId: home.buildingId,
    });
    ids.set(source, id);
    if (!old || !sameValue(boundsOf(old), boundsOf(part))) moved.push(id);
  }
  for (const key of differing(now.pairs, wanted.pairs)) {
    const [a, b] = endsOf(key).map((source) => ids.get(source) ?? '');
    const home = draft.project.parts.get(a)?.buildingId;
    if (home === undefined || linkRefusal(draft.project, a, b) !== null) continue;
    const type = entryOf(wanted.pairs, key);
    draft.remove('links', linkKey(a, b));
    if (type === 'apart') keepApart(draft, [{ a, b, buildingId: home }]);
    else if (type) setLink(draft, a, b, type);
    else forgetPairs(draft, home, (first, second) => linkKey(first, second) === linkKey(a, b));
  }
  for (const source of differing(now.joints, wanted.joints)) {
    const joint = entryOf(placed.joints, source);
    const isOwn = Object.hasOwn(now.joints, source);
    const id = jointIds.get(source) ?? (isOwn || !joint ? source : newId(joint.type));
    jointIds.delete(source);
    if (!joint) draft.remove('joints', id);
    else {
      draft.put('joints', id, {
        ...joint,
        id,
        a: ids.get(joint.a) ?? '',
        b: joint.b && ids.get(joint.b),
      });
      jointIds.set(source, id);
    }
  }
  if (gone.length > 0) deleteParts(draft, gone);
  putCopy(draft, prefab.id, { ...copy, parts: [...ids], joints: [...jointIds] });
  return moved;
}

function withContents(prefab: Prefab, contents: Contents, footed: ReadonlySet<string>): Prefab {
  const pairs = Object.keys(contents.pairs).sort(compareIds);
  return {
    ...prefab,
    parts: sortedById(Object.values(contents.parts)).map((part) => ({
      ...part,
      grounded: prefab.parts.find(({ id }) => id === part.id)?.grounded ?? footed.has(part.id),
    })),
    links: pairs.flatMap((key) => {
      const [[a, b], type] = [endsOf(key), contents.pairs[key]];
      return type === 'apart' ? [] : { a, b, type };
    }),
    keptApart: pairs.filter((key) => contents.pairs[key] === 'apart').map(endsOf),
    joints: sortedById(Object.values(contents.joints)),
  };
}

/** Gives the prefab new contents. Each copy follows in all that it does not override. */
function setContents(
  draft: Draft,
  { prefab, copy: edited }: PlacedCopy,
  contents: Contents,
  newId: IdSource,
): void {
  const { project } = draft;
  const old = contentsOfPrefab(prefab);
  if (sameValue(old, contents)) return;
  const footed = edited.parts.filter(([, id]) => project.parts.get(id)?.grounded);
  const changed = withContents(prefab, contents, new Set(footed.map(([source]) => source)));
  draft.put('prefabs', prefab.id, changed);
  const nextName = partNamer(project);
  const others = prefab.copies.filter(({ id }) => id !== edited.id);
  const moved = others.map((copy) => {
    const now = contentsOfCopy(project, prefab, copy);
    const merged = mergeRecords(old, now, contents);
    const parts = Object.entries(merged.parts).filter(([id]) => Object.hasOwn(contents.parts, id));
    const wanted = whole({ ...merged, parts: Object.fromEntries(parts) });
    return rewrite(draft, { prefab: changed, copy }, { now, wanted, newId, nextName });
  });
  relinkCopies(draft, moved.flat());
}

/** Links within a copy are the prefab's to decide, so only those to its surroundings are remade. */
function relinkCopies(draft: Draft, moved: readonly string[]): void {
  const { project } = draft;
  const copyOf = (id: string): Copy | undefined => copyHolding(project, id)?.copy;
  if (moved.length > 0) relink(draft, moved, (a, b) => copyOf(a) === copyOf(b));
}

/** Takes these parts, and every joint among its parts, into the copy. */
function adopt(draft: Draft, { prefab, copy }: PlacedCopy, ids: Iterable<string>): PlacedCopy {
  const { project } = draft;
  const sources = new Set([...prefab.parts, ...prefab.joints].map(({ id }) => id));
  const pairFor = (id: string): [string, string] => [numberedId(id, (one) => sources.has(one)), id];
  const joining = [...new Set(ids)].filter(
    (id) => project.parts.has(id) && !copyHolding(project, id),
  );
  const parts = [...copy.parts, ...joining.sort(compareIds).map(pairFor)];
  const [own, known] = [parts, copy.joints].map((pairs) => new Set(pairs.map(([, id]) => id)));
  const joints = sortedById(project.joints.values()).filter(
    ({ id, a, b }) => !known.has(id) && own.has(a) && own.has(b ?? a),
  );
  const grown = {
    ...copy,
    parts,
    joints: [...copy.joints, ...joints.map(({ id }) => pairFor(id))],
  };
  putCopy(draft, prefab.id, grown);
  if (joining.length > 0) {
    const group =
      partsById(project, own)[0].group ?? partNamer(project, 'group')(displayName(prefab));
    updateParts(draft, own, () => ({ group }));
  }
  return { prefab: draft.project.prefabs.get(prefab.id) ?? prefab, copy: grown };
}

/** The parts that are in a group with the copy's. */
export function groupMatesOf(project: Project, { parts }: Copy): string[] {
  const [first] = partsById(
    project,
    parts.map(([, id]) => id),
  );
  if (first?.group === undefined) return [];
  const mates = partsInGroup(project, first.group);
  return mates.filter(({ buildingId }) => buildingId === first.buildingId).map(({ id }) => id);
}

/** The copy's overrides become the prefab's own, and so do the parts that are `joining` it. */
export function applyToPrefab(
  draft: Draft,
  copyId: string,
  joining: Iterable<string>,
  newId: IdSource,
): void {
  const found = findCopy(draft.project, copyId);
  if (!found) return;
  const placed = adopt(draft, found, joining);
  setContents(draft, placed, contentsOfCopy(draft.project, placed.prefab, placed.copy), newId);
}

/** Passes on to the prefab only what has changed in the copy since `before`, so older overrides stay its own. */
export function passOnChanges(
  draft: Draft,
  before: Project,
  copyId: string,
  joining: Iterable<string>,
  newId: IdSource,
): void {
  const [was, found] = [findCopy(before, copyId), findCopy(draft.project, copyId)];
  if (!was || !found) return;
  const placed = adopt(draft, found, joining);
  const merged = mergeRecords(
    contentsOfCopy(before, placed.prefab, was.copy),
    contentsOfCopy(draft.project, placed.prefab, placed.copy),
    contentsOfPrefab(placed.prefab),
  );
  setContents(draft, placed, whole(merged), newId);
}

/** Drops all of the copy's overrides. It stays where it is. */
export function revertCopy(draft: Draft, copyId: string, newId: IdSource): void {
  const placed = findCopy(draft.project, copyId);
  if (!placed) return;
  const now = contentsOfCopy(draft.project, placed.prefab, placed.copy);
  const wanted = whole(contentsOfPrefab(placed.prefab));
  relinkCopies(
    draft,
    rewrite(draft, placed, { now, wanted, newId, nextName: partNamer(draft.project) }),
  );
}
