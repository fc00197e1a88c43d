import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { keepFile, keptNames } from './settingsFolder';

/** A file for each key, so that two editors overwrite only what each of them changed. */
export class Preferences {
  constructor(private readonly folder: string) {}

  async readAll(): Promise<[string, string][]> {
    const keys = await keptNames(this.folder);
    return Promise.all(keys.map(async (key) => [key, await readFile(this.fileOf(key), 'utf8')]));
  }

  write(key: string, value: string | null): Promise<void> {
    const file = this.fileOf(key);
    return value === null ? rm(file, { force: true }) : keepFile(file, value);
  }

  private fileOf(key: string): string {
    return join(this.folder, `${key}.json`);
  }
}
