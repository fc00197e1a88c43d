import type { SaveOutcome } from '../../shared/host';
import type { Backups } from './backups';
import { writeTextLike } from './files';
import { stampOf, stampOnDisk } from './stamps';

/**
 * Backs up the old version, and then replaces it. With `expected`, it replaces only that version.
 * A file that already says the same is left alone.
 */
export async function saveProject(
  backups: Backups,
  path: string,
  text: string,
  expected: string | null,
): Promise<SaveOutcome> {
  const stamp = stampOf(text);
  const found = await stampOnDisk(path);
  if (found === stamp) return { status: 'saved', path, stamp, backupFailure: null };
  const isExpected = found === null || expected === null || found === expected;
  if (!isExpected) return { status: 'changed-on-disk', stamp: found };

  let backupFailure: string | null = null;
  // Refusing to save for want of a backup would put more work at risk than it protects.
  if (found !== null)
    await backups.add(path).catch((error: Error) => (backupFailure = error.message));
  await writeTextLike(path, text);
  return { status: 'saved', path, stamp, backupFailure };
}
