import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { RESOURCE_CLASSES } from '../../shared/export/tres/resourceClasses';
import type { GodotGame, PendingFile } from '../../shared/host';
import { TRES_EXTENSION } from '../../shared/project/schema/extensions';
import type { Backups } from './backups';
import { encodeLike } from './decodeText';
import { fileError } from './fileError';
import { stampOnDisk } from './stamps';
import { checkTargets, writeTogether, type OutputFile } from './writeTogether';

const CLASS_NAME = /^\uFEFF?(?:@\w+(?:\(.*\))?\s+|extends\s+\S+\s+)*class_name\s+(\w+)/m;

/** The nearest folder, at or above the path, that has a project.godot. */
export function godotRoot(path: string): string | null {
  const folder = resolve(path);
  if (existsSync(join(folder, 'project.godot'))) return folder;
  return dirname(folder) === folder ? null : godotRoot(dirname(folder));
}

/** The routes of the GDScript files that Godot sees: none in a hidden folder, or beside a .gdignore. */
async function scriptsUnder(root: string, route = ''): Promise<string[]> {
  const entries = await readdir(join(root, route), { withFileTypes: true }).catch(() => []);
  if (entries.some(({ name }) => name === '.gdignore')) return [];
  const routes: string[] = [];
  for (const entry of entries.filter(({ name }) => !name.startsWith('.'))) {
    if (entry.isDirectory()) routes.push(...(await scriptsUnder(root, `${route}${entry.name}/`)));
    else if (entry.isFile() && entry.name.endsWith('.gd')) routes.push(route + entry.name);
  }
  return routes.sort();
}

/** `path` is a folder or a .tres file. */
export async function findGame(path: string): Promise<GodotGame> {
  const folder = resolve(path.toLowerCase().endsWith(TRES_EXTENSION) ? dirname(path) : path);
  const root = godotRoot(folder);
  const scripts: Record<string, string> = {};
  for (const route of root === null ? [] : await scriptsUnder(root)) {
    const source = await readFile(join(root ?? folder, route), 'utf8').catch(() => '');
    const declared = CLASS_NAME.exec(source)?.[1];
    const ours = RESOURCE_CLASSES.find(({ name }) => name === declared);
    if (ours) scripts[ours.name] ??= `res://${route}`;
  }
  return { root: root ?? folder, isProject: root !== null, scripts };
}

/**
 * Writes the game's files and any `others`, all or none. Each of the game's keeps its encoding, and
 * is backed up first. Gives the reason that a backup failed, or null.
 */
export async function writeGameFiles(
  backups: Backups,
  files: readonly PendingFile[],
  others: readonly OutputFile[] = [],
): Promise<string | null> {
  await checkTargets([...others, ...files].map(({ path }) => path));
  const outputs = [...others];
  let backupFailure: string | null = null;
  for (const { path, text, replaces } of files) {
    if ((await stampOnDisk(path)) !== replaces)
      throw fileError('write', path, 'it has just changed, so nothing was written. Try again');
    if (replaces !== null)
      await backups.add(path).catch((error: Error) => (backupFailure = error.message));
    outputs.push({
      path,
      contents: replaces === null ? text : encodeLike(await readFile(path), text),
    });
  }
  await writeTogether(outputs);
  return backupFailure;
}
