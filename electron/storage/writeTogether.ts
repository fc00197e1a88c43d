import { randomBytes } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { mkdir, readFile, rename, rm, rmdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileError } from './fileError';
import { writableTarget, writeAtomically } from './files';

export interface OutputFile {
  readonly path: string;
  readonly contents: string | Uint8Array;
}

type Undo = () => Promise<unknown>;

async function naming<Result>(path: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw fileError('write', path, error);
  }
}

function foldersAbove(path: string): string[] {
  const folder = dirname(path);
  return folder === path ? [] : [...foldersAbove(folder), folder];
}

/** Where each path leads. Throws if one cannot be written, or is in the way of another. */
export async function checkTargets(paths: readonly string[]): Promise<string[]> {
  const targets: string[] = [];
  for (const path of paths) targets.push(await naming(path, () => writableTarget(path, true)));
  const folders = new Set(targets.flatMap(foldersAbove));
  targets.forEach((target, i) => {
    if (targets.indexOf(target) !== i)
      throw fileError('write', paths[i], 'two outputs name the same file');
    if (folders.has(target))
      throw fileError('write', paths[i], 'another output needs a folder of that name');
  });
  return targets;
}

/** Writes the contents beside the target, under a hidden name, which Godot does not scan. */
async function stage(target: string, { contents }: OutputFile, undos: Undo[]): Promise<string> {
  for (const folder of foldersAbove(target).filter((above) => !existsSync(above))) {
    await mkdir(folder);
    undos.push(() => rmdir(folder));
  }
  const staged = join(dirname(target), `.matchwood.tmp-${randomBytes(6).toString('hex')}`);
  undos.push(() => rm(staged, { force: true }));
  await writeAtomically(staged, contents, statSync(target, { throwIfNoEntry: false }));
  return staged;
}

async function putInPlace(staged: string, target: string, undos: Undo[]): Promise<void> {
  const old = existsSync(target) ? await readFile(target) : null;
  await rename(staged, target);
  undos.push(() => (old ? writeAtomically(target, old) : rm(target)));
}

/** Writes every file or none, making their folders. No file is replaced until all are on the disk. */
export async function writeTogether(files: readonly OutputFile[]): Promise<void> {
  const targets = await checkTargets(files.map(({ path }) => path));
  const undos: Undo[] = [];
  try {
    const staged: string[] = [];
    for (const [i, file] of files.entries())
      staged.push(await naming(file.path, () => stage(targets[i], file, undos)));
    for (const [i, file] of files.entries())
      await naming(file.path, () => putInPlace(staged[i], targets[i], undos));
  } catch (error) {
    // One step that cannot be undone must not stop the others, or hide the cause.
    for (const undo of undos.reverse()) await undo().catch(() => undefined);
    throw error;
  }
}
