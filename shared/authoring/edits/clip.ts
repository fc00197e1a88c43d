import { add, type Vec3 } from '../../geometry/vec3';
import { linksOf, resourceIdOf, TABLE_OF_SLOT, type ResourceSlot } from '../../project/derived';
import { Draft } from '../../project/edit';
import { sortedById, type IdSource } from '../../project/ids';
import { LIMITS } from '../../project/schema/limits';
import { displayName, emptyProject, type Project } from '../../project/project';
import { RESOURCE_TABLES } from '../../project/presets';
import type { Copy } from '../../project/schema';
import { piecesUsedBy } from './piecesUsed';
import { addBuilding } from './buildings';
import { keepApart } from '../linking/keptApart';
import { setLink } from './links';
import { nameStem, partNamer } from './naming';
import { partsById, putPart } from './parts';
import { isAmong, tidied } from './transform';

/** A small project of just these parts, with the links, joints, prefabs and resources among them. */
export function clipOf(project: Project, ids: ReadonlySet<string>): Project {
  const clip = new Draft(emptyProject('Copied parts'));
  for (const part of partsById(project, ids)) {
    clip.put('parts', part.id, part);
    const building = project.buildings.get(part.buildingId);
    if (building) clip.put('buildings', building.id, building);
    for (const { key, link } of linksOf(project, part.id)) {
      if (ids.has(link.a) && ids.has(link.b)) clip.put('links', key, link);
    }
  }
  for (const prefab of project.prefabs.values()) {
    const copies = prefab.copies.filter((copy) => isAmong(project, copy, ids));
    if (copies.length > 0) clip.put('prefabs', prefab.id, { ...prefab, copies });
  }
  const { parts, prefabs } = clip.project;
  const allParts = [...parts.values(), ...[...prefabs.values()].flatMap((one) => one.parts)];
  for (const piece of piecesUsedBy(project.pieces, allParts)) clip.put('pieces', piece.id, piece);
  for (const id of new Set(allParts.map(({ module }) => module ?? ''))) {
    const module = project.modules.get(id);
    const model = module && project.models.get(module.model);
    if (!model) continue;
    clip.put('modules', id, module);
    clip.put('models', model.id, { ...model, placements: [] });
  }
  const users = [...allParts, ...clip.project.pieces.values(), ...clip.project.modules.values()];
  for (const materialId of new Set(users.map(({ material }) => material))) {
    const material = project.materials.get(materialId);
    if (material) clip.put('materials', materialId, material);
    for (const slot of Object.keys(TABLE_OF_SLOT) as ResourceSlot[]) {
      const id = resourceIdOf(project, materialId, slot);
      const resource = id === null ? undefined : project[TABLE_OF_SLOT[slot]].get(id);
      if (id !== null && resource) clip.put(TABLE_OF_SLOT[slot], id, resource);
    }
  }
  for (const joint of project.joints.values()) {
    if (ids.has(joint.a) && ids.has(joint.b ?? joint.a)) clip.put('joints', joint.id, joint);
  }
  return clip.project;
}

function remapped(pairs: Copy['parts'], newIds: ReadonlyMap<string, string>): Copy['parts'] {
  return pairs.flatMap(([source, id]) => {
    const newId = newIds.get(id);
    return newId === undefined ? [] : [[source, newId] as const];
  });
}

export interface PasteOptions {
  readonly offset: Vec3;
  readonly newId: IdSource;
  /** The building that receives the copies of a clipped building's parts. */
  readonly buildingFor: (clippedBuildingId: string) => string;
}

/** Adds copies under new ids, with their links and joints remapped. Gives the new parts' ids. */
export function paste(
  draft: Draft,
  clip: Project,
  { offset, newId, buildingFor }: PasteOptions,
): string[] {
  if (
    draft.project.parts.size + clip.parts.size > LIMITS.parts ||
    draft.project.links.size + clip.links.size > LIMITS.links
  ) {
    throw new RangeError(
      `A project can hold ${LIMITS.parts} parts and ${LIMITS.links} links at most.`,
    );
  }
  // The project's own version of a resource wins; only those that it lacks come along.
  for (const table of [...RESOURCE_TABLES, 'pieces', 'models', 'modules'] as const) {
    for (const [id, resource] of clip[table]) {
      if (!draft.project[table].has(id)) draft.put(table, id, resource);
    }
  }
  const shifted = (point: Vec3): Vec3 => tidied(add(point, offset));
  const nextName = partNamer(draft.project);
  const nextGroup = partNamer(draft.project, 'group');
  const copies = new Map<string, string>();
  const groups = new Map<string | undefined, string | undefined>([[undefined, undefined]]);
  for (const part of sortedById(clip.parts.values())) {
    const id = newId(part.kind ?? 'part');
    copies.set(part.id, id);
    if (!groups.has(part.group)) groups.set(part.group, nextGroup(nameStem(part.group ?? '')));
    // A sign's name is its lettering, so it is not numbered.
    const name = part.kind === 'sign' ? part.name : nextName(nameStem(part.name ?? part.id));
    putPart(draft, {
      ...part,
      id,
      name,
      group: groups.get(part.group),
      position: shifted(part.position),
      buildingId: buildingFor(part.buildingId),
    });
  }
  const copyOf = (id: string): string => copies.get(id) ?? id;
  for (const link of clip.links.values()) setLink(draft, copyOf(link.a), copyOf(link.b), link.type);
  for (const { id, keptApart } of clip.buildings.values()) {
    const among = keptApart.filter(([a, b]) => copies.has(a) && copies.has(b));
    keepApart(
      draft,
      among.map(([a, b]) => ({ a: copyOf(a), b: copyOf(b), buildingId: buildingFor(id) })),
    );
  }
  const jointCopies = new Map<string, string>();
  for (const joint of sortedById(clip.joints.values())) {
    const id = newId(joint.type);
    jointCopies.set(joint.id, id);
    draft.put('joints', id, {
      ...joint,
      id,
      a: copyOf(joint.a),
      b: joint.b && copyOf(joint.b),
      anchor: joint.anchor && shifted(joint.anchor),
      anchorB: joint.anchorB && shifted(joint.anchorB),
    });
  }
  for (const prefab of sortedById(clip.prefabs.values())) {
    const placed = prefab.copies.map((copy) => ({
      ...copy,
      id: newId('copy'),
      position: shifted(copy.position),
      parts: remapped(copy.parts, copies),
      joints: remapped(copy.joints, jointCopies),
    }));
    const own = draft.project.prefabs.get(prefab.id) ?? { ...prefab, copies: [] };
    if (placed.length > 0)
      draft.put('prefabs', own.id, { ...own, copies: [...own.copies, ...placed] });
  }
  return [...copies.values()];
}

export function duplicateParts(
  draft: Draft,
  ids: ReadonlySet<string>,
  offset: Vec3,
  newId: IdSource,
): string[] {
  return paste(draft, clipOf(draft.project, ids), { offset, newId, buildingFor: (id) => id });
}

/** Like `paste`, but each clipped building becomes a new one with the same values. */
export function pasteAsBuildings(
  draft: Draft,
  clip: Project,
  offset: Vec3,
  newId: IdSource,
): string[] {
  const copies = clip.buildings.map((building) => {
    const id = addBuilding(draft, newId, nameStem(displayName(building)));
    draft.update('buildings', id, {
      ...building,
      id,
      name: draft.project.buildings.get(id)?.name,
      keptApart: [],
    });
    return id;
  });
  return paste(draft, clip, { offset, newId, buildingFor: (id) => copies.get(id, id) });
}
