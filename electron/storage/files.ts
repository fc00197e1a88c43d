import { writeFile } from 'atomically';
import { accessSync, constants, existsSync, statSync } from 'node:fs';
import type { Stats } from 'node:fs';
import { mkdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, sep } from 'node:path';
import { Readable } from 'node:stream';
import { LIMITS } from '../../shared/project/schema/limits';
import { decodeText, encodeLike } from './decodeText';
import { fileError } from './fileError';
import { realPath } from './paths';

const MEGABYTE = 1024 * 1024;
const ANY_WRITE_PERMISSION = 0o222;

/** Milliseconds to keep trying a locked file: on Windows, virus scanners hold files for a moment. */
const LOCK_TIMEOUT = 2000;

/** The file is whole at every moment, and writes to one path land in the order asked. `like` gives it another file's owner and permissions. */
export async function writeAtomically(
  path: string,
  contents: string | Uint8Array,
  like?: Stats,
): Promise<void> {
  // Only for a stream does the library notice that a full disk took part of the bytes.
  await writeFile(path, Readable.from([contents]), {
    timeout: LOCK_TIMEOUT,
    ...(like && { mode: like.mode, chown: { uid: like.uid, gid: like.gid } }),
  });
}

async function readBytes(
  path: string,
  limit: number = LIMITS.fileBytes,
): Promise<Buffer<ArrayBuffer>> {
  const stats = await stat(path);
  requireOrdinaryFile(stats);
  if (stats.size > limit) {
    const size = Math.ceil(stats.size / MEGABYTE);
    throw new Error(`it is ${size} MB, past the limit of ${limit / MEGABYTE} MB`);
  }
  return readFile(path);
}

/** A model, or a buffer or an image. An error names the file and the cause. */
export function readArtFile(path: string): Promise<Buffer<ArrayBuffer>> {
  return readBytes(path, LIMITS.modelFileBytes).catch((error: unknown) => {
    throw fileError('read', path, error);
  });
}

/** Gives the text without its byte-order mark. An error names the file and the cause. */
export async function readTextFile(path: string): Promise<string> {
  try {
    return decodeText(await readBytes(path));
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/**
 * Writes UTF-8, or bytes, atomically, through any symbolic link. Saves of one file land in the order asked.
 * An error names the file and the cause, and leaves the file as it was.
 */
export async function writeTextFile(path: string, text: string | Uint8Array): Promise<void> {
  try {
    await writeAtomically(writableTarget(path), text);
  } catch (error) {
    throw fileError('write', path, error);
  }
}

/** Writes in the encoding that `model` has, by default the old file, so that a diff shows only the edit. */
export async function writeTextLike(path: string, text: string, model = path): Promise<void> {
  const old = await readBytes(model).catch(() => null);
  const bytes = old ? encodeLike(old, text) : Buffer.from(text);
  if (model !== path || !old?.equals(bytes)) await writeTextFile(path, bytes);
}

export async function makeFolderFor(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true }).catch((error: unknown) => {
    throw fileError('write', path, error);
  });
}

/** The file that a write to `path` would replace or make. Throws the cause if it could not. */
export function writableTarget(path: string, makesFolders = false): string {
  if (path === '') throw new Error('the name is empty');
  if (path.endsWith('/') || path.endsWith(sep) || ['.', '..'].includes(basename(path)))
    throw new Error("that names a folder; add the file's name");
  const target = realPath(path);
  const old = statSync(target, { throwIfNoEntry: false });
  if (old) {
    requireOrdinaryFile(old);
    // A rename ignores the file's own permissions, and version control locks files through them.
    if ((old.mode & ANY_WRITE_PERMISSION) === 0) throw new Error('it is read-only');
    accessSync(target, constants.W_OK);
  }
  let folder = dirname(target);
  while (makesFolders && !existsSync(folder) && dirname(folder) !== folder)
    folder = dirname(folder);
  if (!existsSync(folder)) throw new Error('its folder does not exist');
  accessSync(folder, constants.W_OK);
  return target;
}

function requireOrdinaryFile(stats: Stats): void {
  if (stats.isDirectory()) throw new Error('it is a folder');
  if (!stats.isFile()) throw new Error('it is a device or a pipe, not a file');
}
