import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { failure } from '../../shared/host';
import type { HostResult, OpenedFile, Storage } from '../../shared/host';
import { fileError } from './fileError';
import { readTextFile, writeTextFile } from './files';
import type { Grants } from './grants';
import { listFolder } from './listFolder';

const PROJECT_EXTENSION = '.matchwood.json';
const STARTUP_SAMPLE = `saloon${PROJECT_EXTENSION}`;

export interface StorageOptions {
  readonly grants: Grants;
  readonly samplesFolder: string;
  /** The file that the designer asked for at launch. It is granted. */
  readonly startupFile?: string;
}

/** The one Storage, which the desktop shell and the browser host both serve. It never throws. */
export function createStorage({ grants, samplesFolder, startupFile }: StorageOptions): Storage {
  if (startupFile !== undefined) grants.grantFile(startupFile);

  async function readFile(requested: string): Promise<OpenedFile> {
    const path = grants.require('read', requested);
    return { path, name: basename(path), text: await readTextFile(path) };
  }

  async function writeFile(requested: string, text: string): Promise<string> {
    const path = grants.require('write', requested);
    await writeTextFile(path, text);
    return path;
  }

  async function listSamples(): Promise<string[]> {
    const names = await readdir(samplesFolder).catch((error: unknown) => {
      throw fileError('read', samplesFolder, error);
    });
    return names.filter((name) => name.endsWith(PROJECT_EXTENSION)).sort();
  }

  async function readSample(name: string): Promise<OpenedFile> {
    if (!(await listSamples()).includes(name)) throw new Error(`There is no sample named ${name}.`);
    return { path: null, name, text: await readTextFile(join(samplesFolder, name)) };
  }

  return {
    startupFile: () =>
      settle(startupFile === undefined ? readSample(STARTUP_SAMPLE) : readFile(startupFile)),
    listSamples: () => settle(listSamples()),
    readSample: (name) => settle(readSample(name)),
    readFile: (path) => settle(readFile(path)),
    writeFile: (path, text) => settle(writeFile(path, text)),
    listFolder: (path) => settle(listFolder(grants, path ?? grants.folder)),
  };
}

function settle<Value>(work: Promise<Value>): Promise<HostResult<Value>> {
  return work.then((value) => ({ ok: true, value }), failure);
}
