import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { RecentFile } from '../../shared/host';
import { keepFile } from './settingsFolder';

const MOST_FILES = 12;
const listSchema = z.array(z.object({ path: z.string(), openedAt: z.number() }));

/** Only the host adds to this list, and only files that were granted, so it is safe to grant from. */
export class RecentFiles {
  constructor(
    private readonly file: string,
    private readonly most = MOST_FILES,
  ) {}

  /** Newest first. A file on a drive that is away is left out, but not forgotten. */
  async list(): Promise<RecentFile[]> {
    return (await this.read()).filter(({ path }) => existsSync(path));
  }

  async add(path: string): Promise<void> {
    const others = (await this.read()).filter((recent) => recent.path !== path);
    const list = [{ path, openedAt: Date.now() }, ...others].slice(0, this.most);
    await keepFile(this.file, JSON.stringify(list, null, 2));
  }

  private async read(): Promise<RecentFile[]> {
    try {
      return listSchema.parse(JSON.parse(await readFile(this.file, 'utf8')));
    } catch {
      // A list that is missing or damaged starts again.
      return [];
    }
  }
}
