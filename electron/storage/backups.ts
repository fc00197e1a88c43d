import { readFile, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import type { Backup } from '../../shared/host';
import { readTextFile } from './files';
import { realPath } from './paths';
import { keepFile, keptNames } from './settingsFolder';
import { stampOf } from './stamps';

const LATEST_KEPT = 20;
const DAYS_KEPT = 14;
const DAY_MS = 86_400_000;

/** Of backups listed newest first: the latest few, and the last one of each recent working day. */
export function backupsToKeep(backups: readonly Backup[]): Set<Backup> {
  const lastOfDay = new Map<number, Backup>();
  for (const backup of backups) {
    const day = Math.floor(backup.replacedAt / DAY_MS);
    if (!lastOfDay.has(day) && lastOfDay.size < DAYS_KEPT) lastOfDay.set(day, backup);
  }
  return new Set([...backups.slice(0, LATEST_KEPT), ...lastOfDay.values()]);
}

/** The versions that saves have replaced, byte for byte, kept away from version control. */
export class Backups {
  constructor(private readonly folder: string) {}

  /** Newest first. */
  async list(path: string): Promise<Backup[]> {
    const ids = (await keptNames(this.folderOf(path))).filter((id) => /^\d+$/.test(id));
    return ids.map((id) => ({ id, replacedAt: Number(id) })).reverse();
  }

  read(path: string, id: string): Promise<string> {
    return readTextFile(this.fileOf(path, id));
  }

  async add(path: string): Promise<void> {
    const [earlier, contents] = await Promise.all([this.list(path), readFile(path)]);
    // A save that keeps failing must not crowd out the older versions with copies of one.
    const latest = earlier.length > 0 && (await readFile(this.fileOf(path, earlier[0].id)));
    if (latest && latest.equals(contents)) return;
    // Never before the last one, whatever has happened to the clock.
    const replacedAt = Math.max(Date.now(), (earlier.at(0)?.replacedAt ?? 0) + 1);
    const id = String(replacedAt);
    await keepFile(this.fileOf(path, id), contents);
    const kept = backupsToKeep([{ id, replacedAt }, ...earlier]);
    for (const backup of earlier) {
      if (!kept.has(backup)) await rm(this.fileOf(path, backup.id), { force: true });
    }
  }

  private folderOf(path: string): string {
    const real = realPath(path);
    return join(this.folder, `${basename(real).slice(0, 40)}-${stampOf(real).slice(0, 12)}`);
  }

  private fileOf(path: string, id: string): string {
    return join(this.folderOf(path), `${id}.json`);
  }
}
