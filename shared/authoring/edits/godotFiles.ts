import type { Draft } from '../../project/edit';
import { folderOf, relativePath, resolvePath } from '../../project/filePaths';
import { GODOT_TABLES, godotFileNames } from '../../project/godotFileNames';
import type { Project } from '../../project/project';

/** Where a new or renamed resource would take another's file, that other keeps it by name. */
export function keepFileNames(draft: Draft, before: Project): void {
  const old = godotFileNames(before);
  for (const table of GODOT_TABLES) {
    for (const [id, fileName] of old[table]) {
      const isKept = godotFileNames(draft.project)[table].get(id) === fileName;
      const isRenamed = draft.project[table].get(id)?.fileName !== before[table].get(id)?.fileName;
      if (!isKept && !isRenamed) draft.update(table, id, { fileName });
    }
  }
}

/** Keeps each origin pointing at its file when the project's own file moves. `from` is null if it had none. */
export function moveOrigins(draft: Draft, from: string | null, to: string): void {
  for (const table of GODOT_TABLES) {
    for (const [id, { origin }] of draft.project[table]) {
      if (!origin) continue;
      const path = relativePath(folderOf(to), resolvePath(folderOf(from ?? to), origin.path));
      draft.update(table, id, { origin: { ...origin, path } });
    }
  }
}
