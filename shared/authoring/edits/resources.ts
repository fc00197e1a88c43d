import { resourceIdOf, type ResourceSlot } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { compareIds, numberedId } from '../../project/ids';
import { PRESETS, resourceBase, type ResourceTable } from '../../project/presets';
import { displayName, type Project, type Records } from '../../project/project';
import { updateParts } from './parts';

const SLOT_OF_TABLE = { debrisConfigs: 'debris', burnables: 'burnable' } as const;

export function slotOf(table: keyof typeof SLOT_OF_TABLE): ResourceSlot {
  return SLOT_OF_TABLE[table];
}

export function isBuiltIn(table: ResourceTable, id: string): boolean {
  return PRESETS[table].has(id);
}

/** The ids of the parts made of a material, or of the materials that use a debris config or burnable. */
function usersOf(project: Project, table: ResourceTable, id: string): string[] {
  const users =
    table === 'materials'
      ? project.parts.filter((part) => part.material === id)
      : project.materials.filter(
          (_, materialId) => resourceIdOf(project, materialId, slotOf(table)) === id,
        );
  return [...users.keys()].sort(compareIds);
}

/** Null means none: the material leaves no debris, or does not burn. */
export function assignResource(
  draft: Draft,
  materialId: string,
  slot: ResourceSlot,
  id: string | null,
): void {
  if (resourceIdOf(draft.project, materialId, slot) !== id)
    draft.update('materials', materialId, { [slot]: id });
}

/** Materials find a resource with their own id by default, which a new name must not trigger. */
function keepingAssignments(
  draft: Draft,
  renamed: (slot: ResourceSlot, id: string | null) => string | null,
  change: () => void,
): void {
  const before = draft.project;
  change();
  for (const materialId of before.materials.keys()) {
    for (const slot of Object.values(SLOT_OF_TABLE)) {
      assignResource(
        draft,
        materialId,
        slot,
        renamed(slot, resourceIdOf(before, materialId, slot)),
      );
    }
  }
}

function copyResource(draft: Draft, table: ResourceTable, from: string, to: string): void {
  const source = draft.project;
  const resource = source[table].get(from);
  if (!resource) throw new Error(`There is nothing called "${from}" to copy.`);
  draft.put(table, to, resource);
  const config = table === 'debrisConfigs' ? source.debrisConfigs.get(from) : undefined;
  // The type follows the name, unless it was set apart from it or is the game's own.
  if (config?.materialType === from && !config.origin)
    draft.update('debrisConfigs', to, { materialType: to });
  if (table !== 'materials') return;
  for (const slot of Object.values(SLOT_OF_TABLE))
    assignResource(draft, to, slot, resourceIdOf(source, from, slot));
}

function freeId(project: Project, table: ResourceTable, stem: string): string {
  return numberedId(stem, (id) => project[table].has(id) || project.materials.has(id));
}

export function createResource(draft: Draft, table: ResourceTable): string {
  const stem = table === 'materials' ? 'material' : slotOf(table);
  const id = freeId(draft.project, table, `new-${stem}`);
  resetResource(draft, table, id);
  return id;
}

export function duplicateResource(draft: Draft, table: ResourceTable, from: string): string {
  const id = freeId(draft.project, table, `${from}-copy`);
  copyResource(draft, table, from, id);
  // One file has one resource.
  if (table !== 'materials') draft.update(table, id, { fileName: undefined, origin: undefined });
  return id;
}

export function resetResource(draft: Draft, table: ResourceTable, id: string): void {
  draft.put(table, id, resourceBase(table, id) as Records[ResourceTable]);
}

/** A built-in resource always exists, so removing one only restores its defaults. */
function removeOrReset(draft: Draft, table: ResourceTable, id: string): void {
  if (isBuiltIn(table, id)) resetResource(draft, table, id);
  else draft.remove(table, id);
}

/** Why the resource cannot take this name, or null if it can. */
export function renameRefusal(project: Project, table: ResourceTable, to: string): string | null {
  if (to === '') return 'A name cannot be empty.';
  return project[table].has(to) ? `"${to}" is taken.` : null;
}

/** Everything that used it follows it to the new name. */
export function renameResource(draft: Draft, table: ResourceTable, from: string, to: string): void {
  const refusal = renameRefusal(draft.project, table, to);
  if (refusal !== null) throw new Error(refusal);
  if (table === 'materials') {
    copyResource(draft, table, from, to);
    updateParts(draft, usersOf(draft.project, table, from), () => ({ material: to }));
    for (const piece of draft.project.pieces.values()) {
      if (piece.material === from) draft.update('pieces', piece.id, { material: to });
    }
    for (const { id, parts } of draft.project.prefabs.values()) {
      const renamed = parts.map((part) =>
        part.material === from ? { ...part, material: to } : part,
      );
      draft.update('prefabs', id, { parts: renamed });
    }
    removeOrReset(draft, table, from);
    return;
  }
  keepingAssignments(
    draft,
    (slot, id) => (slot === slotOf(table) && id === from ? to : id),
    () => {
      copyResource(draft, table, from, to);
      removeOrReset(draft, table, from);
    },
  );
}

/** Why the resource cannot be deleted, or null if it can. */
export function deleteRefusal(project: Project, table: ResourceTable, id: string): string | null {
  if (isBuiltIn(table, id)) return 'Built-in resources cannot be deleted.';
  const piece = table === 'materials' && project.pieces.find(({ material }) => material === id);
  if (piece) return `It is in use by the piece ${piece.id}. Assign another first.`;
  const prefab =
    table === 'materials' &&
    project.prefabs.find(({ parts }) => parts.some(({ material }) => material === id));
  if (prefab) return `It is in use by the prefab ${displayName(prefab)}. Delete that first.`;
  const users = usersOf(project, table, id);
  if (users.length === 0) return null;
  return `It is in use by ${table === 'materials' ? 'parts' : users.join(', ')}. Assign another first.`;
}

export function deleteResource(draft: Draft, table: ResourceTable, id: string): void {
  const refusal = deleteRefusal(draft.project, table, id);
  if (refusal !== null) throw new Error(refusal);
  draft.remove(table, id);
}
