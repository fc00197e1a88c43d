import { writeFile } from 'atomically';
import { accessSync, constants, statSync } from 'node:fs';
import type { Stats } from 'node:fs';
import { mkdir, readFile, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { LIMITS } from '../../shared/project/schema/limits';
import { decodeText, encodeLike } from './decodeText';
import { fileError } from './fileError';
import { realPath } from './paths';

const MEGABYTE = 1024 * 1024;
const ANY_WRITE_PERMISSION = 0o222;

/** Milliseconds to keep trying a locked file: on Windows, virus scanners hold files for a moment. */
const LOCK_TIMEOUT = 2000;

/** The file is whole at every moment, and writes to one path land in the order asked. */
export async function writeAtomically(path: string, contents: string | Uint8Array): Promise<void> {
  // Only for a stream does the library notice that a full disk took part of the bytes.
  await writeFile(path, Readable.from([contents]), { timeout: LOCK_TIMEOUT });
}

async function readBytes(path: string): Promise<Buffer> {
  const stats = await stat(path);
  requireOrdinaryFile(stats);
  if (stats.size > LIMITS.fileBytes) {
    const size = Math.ceil(stats.size / MEGABYTE);
    throw new Error(`it is ${size} MB, past the limit of ${LIMITS.fileBytes / MEGABYTE} MB`);
  }
  return readFile(path);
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
    const target = realPath(path);
    requireWritable(target);
    await writeAtomically(target, text);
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

function requireWritable(path: string): void {
  const old = statSync(path, { throwIfNoEntry: false });
  if (old) {
    requireOrdinaryFile(old);
    // A rename ignores the file's own permissions, and version control locks files through them.
    if ((old.mode & ANY_WRITE_PERMISSION) === 0) throw new Error('it is read-only');
    accessSync(path, constants.W_OK);
  } else if (!statSync(dirname(path), { throwIfNoEntry: false })) {
    throw new Error('its folder does not exist');
  }
}

function requireOrdinaryFile(stats: Stats): void {
  if (stats.isDirectory()) throw new Error('it is a folder');
  if (!stats.isFile()) throw new Error('it is a device or a pipe, not a file');
}
