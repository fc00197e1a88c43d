import { constants, statSync } from 'node:fs';
import type { Stats } from 'node:fs';
import { access, mkdir, readFile, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { LIMITS } from '../../shared/project/schema/limits';
import { decodeText, encodeLike } from './decodeText';
import { fileError } from './fileError';
import { realPath } from './paths';
import { replaceFile } from './replaceFile';

const MEGABYTE = 1024 * 1024;
const ANY_WRITE_PERMISSION = 0o222;

/** The last save asked for of each file that has one under way, by real path. */
const savesUnderWay = new Map<string, Promise<void>>();

async function readBytes(path: string): Promise<Buffer> {
  const stats = await stat(path);
  requireOrdinaryFile(stats);
  if (stats.size > LIMITS.fileBytes) {
    const size = Math.ceil(stats.size / MEGABYTE);
    throw new Error(`it is ${size} MB, past the limit of ${LIMITS.fileBytes / MEGABYTE} MB`);
  }
  return readFile(path);
}

/** Reads UTF-8 or UTF-16, without any byte-order mark. An error names the file and the cause. */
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
    const target = realPath(path);
    const write = (): Promise<void> => writeIfAllowed(target, text);
    const save = savesUnderWay.get(target)?.then(write, write) ?? write();
    savesUnderWay.set(target, save);
    await save.finally(() => {
      if (savesUnderWay.get(target) === save) savesUnderWay.delete(target);
    });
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

async function writeIfAllowed(path: string, text: string | Uint8Array): Promise<void> {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old) {
    requireOrdinaryFile(old);
    // A rename ignores the file's own permissions, and version control locks files through them.
    if ((old.mode & ANY_WRITE_PERMISSION) === 0) throw new Error('it is read-only');
    await access(path, constants.W_OK);
  } else if (!statSync(dirname(path), { throwIfNoEntry: false })) {
    throw new Error('its folder does not exist');
  }
  await replaceFile(path, text, old);
}

function requireOrdinaryFile(stats: Stats): void {
  if (stats.isDirectory()) throw new Error('it is a folder');
  if (!stats.isFile()) throw new Error('it is a device or a pipe, not a file');
}
