import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { errorCode } from './fileError';

const MOST_LINKS = 40;

/**
 * Where a path leads once symbolic links are followed, even if nothing is there yet.
 * Synchronous, so that saves reach their queue in the order in which they were asked for.
 */
export function realPath(path: string, linksFollowed = 0): string {
  const absolute = resolve(path);
  try {
    return realpathSync.native(absolute);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT' || dirname(absolute) === absolute) throw error;
  }
  const folder = realPath(dirname(absolute), linksFollowed);
  const missing = join(folder, basename(absolute));
  if (!lstatSync(missing, { throwIfNoEntry: false })?.isSymbolicLink()) return missing;
  if (linksFollowed === MOST_LINKS) throw Object.assign(new Error('ELOOP'), { code: 'ELOOP' });
  return realPath(resolve(folder, readlinkSync(missing)), linksFollowed + 1);
}

/** Whether `path` is `folder` or lies under it. Compares names only, and follows no links. */
export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== '..' && !isAbsolute(route);
}
