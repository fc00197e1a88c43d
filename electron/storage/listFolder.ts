import type { Dirent } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import type { FolderListing } from '../../shared/host';
import { fileError } from './fileError';
import type { Grants } from './grants';
import { realPath } from './paths';

type Entry = FolderListing['entries'][number];

const byName = new Intl.Collator('en', { numeric: true });

/** Folders first, then files. Leaves out hidden names, and links to nothing that may be opened. */
export async function listFolder(grants: Grants, path: string): Promise<FolderListing> {
  const folder = realPath(grants.require('read', path));
  const found = await readdir(folder, { withFileTypes: true }).catch((error: unknown) => {
    throw fileError('read', folder, error);
  });
  const visible = found.filter((item) => !item.name.startsWith('.'));
  const entries = await Promise.all(visible.map((item) => describe(grants, folder, item)));
  return {
    path: folder,
    parent: folder === grants.folder ? null : dirname(folder),
    separator: sep,
    entries: entries
      .filter((entry) => entry !== null)
      .sort((a, b) => Number(b.isFolder) - Number(a.isFolder) || byName.compare(a.name, b.name)),
  };
}

async function describe(grants: Grants, folder: string, item: Dirent): Promise<Entry | null> {
  if (!item.isSymbolicLink()) return { name: item.name, isFolder: item.isDirectory() };
  try {
    const target = await stat(grants.require('read', join(folder, item.name)));
    return { name: item.name, isFolder: target.isDirectory() };
  } catch {
    return null;
  }
}
