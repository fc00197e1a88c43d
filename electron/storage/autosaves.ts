import { readFile, rm } from 'node:fs/promises';
import { hostname, uptime } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import type { Autosave, AutosaveSummary } from '../../shared/host';
import { errorCode } from './fileError';
import { keepFile, keptNames } from './settingsFolder';

export const autosaveSchema = z.object({
  path: z.string().nullable(),
  name: z.string(),
  text: z.string(),
  stamp: z.string().nullable(),
  base: z.string().optional(),
});

const keptSchema = autosaveSchema.extend({
  savedAt: z.number(),
  machine: z.string(),
  processId: z.int().positive(),
});

type Kept = z.output<typeof keptSchema>;

function isInAnotherEditor({ machine, processId, savedAt }: Kept): boolean {
  // After a restart, the number may belong to some other program.
  const sinceBoot = savedAt > Date.now() - uptime() * 1000;
  if (processId === process.pid || machine !== hostname() || !sinceBoot) return false;
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return errorCode(error) !== 'ESRCH';
  }
}

/** Unsaved work, a file for each window, kept until it is saved or given up. */
export class Autosaves {
  constructor(private readonly folder: string) {}

  write(id: string, autosave: Autosave | null): Promise<void> {
    if (autosave === null) return rm(this.fileOf(id), { force: true });
    const owner = { machine: hostname(), processId: process.pid };
    return keepFile(
      this.fileOf(id),
      JSON.stringify({ savedAt: Date.now(), ...owner, ...autosave }),
    );
  }

  async read(id: string): Promise<Autosave> {
    const kept = await this.load(id);
    if (!kept) throw new Error('That unsaved work has already been recovered or discarded.');
    return autosaveSchema.parse(kept);
  }

  /** Newest first, leaving out what another running editor is still working on. */
  async list(): Promise<AutosaveSummary[]> {
    const summaries: AutosaveSummary[] = [];
    for (const id of await keptNames(this.folder)) {
      const kept = await this.load(id);
      if (!kept || isInAnotherEditor(kept)) continue;
      summaries.push({ id, path: kept.path, name: kept.name, savedAt: kept.savedAt });
    }
    return summaries.sort((a, b) => b.savedAt - a.savedAt);
  }

  private async load(id: string): Promise<Kept | null> {
    try {
      return keptSchema.parse(JSON.parse(await readFile(this.fileOf(id), 'utf8')));
    } catch {
      // One damaged file must not hide the others.
      return null;
    }
  }

  private fileOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }
}
