import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { errorCode, fileError } from './fileError';
import { readTextFile } from './files';

/** Names one version of a file by what it says, so that a mere touch is not a change. */
export function stampOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 32);
}

/** Stands for a version that is there, but is not text that can be read. */
const UNREADABLE = 'unreadable';

/** Null if there is no such file. */
export async function stampOnDisk(path: string): Promise<string | null> {
  if ((await outline(path)) === null) return null;
  return readTextFile(path).then(stampOf, () => UNREADABLE);
}

/** Its size and times, without reading it. Null if there is no such file. */
export async function outline(path: string): Promise<string | null> {
  try {
    const { ino, size, mtimeNs, ctimeNs } = await stat(path, { bigint: true });
    return [path, ino, size, mtimeNs, ctimeNs].join();
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return null;
    throw fileError('read', path, error);
  }
}

/** `stampOnDisk` for polling: it reads a file again only when its size or times have changed. */
export function stampWatcher(): (path: string) => Promise<string | null> {
  let last: { outline: string | null; stamp: string | null } = { outline: null, stamp: null };
  return async (path) => {
    const now = await outline(path);
    if (now !== last.outline) last = { outline: now, stamp: await stampOnDisk(path) };
    return last.stamp;
  };
}
