import { mkdir, readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { failure, UNQUEUED } from '../../shared/host';
import type { Autosave, HostResult, OpenedFile, Storage } from '../../shared/host';
import {
  isModelFile,
  MISSION_EXTENSION,
  PROJECT_EXTENSION,
  TRES_EXTENSION,
} from '../../shared/project/schema/extensions';
import { Autosaves } from './autosaves';
import { Backups } from './backups';
import { fileError } from './fileError';
import { makeFolderFor, readArtFile, readTextFile, writeTextFile, writeTextLike } from './files';
import { findGame, writeGameFiles } from './gameFiles';
import { planGameProject } from './godot/gameProject';
import { reportsFromGodot, startGame } from './godot/playing';
import type { Grants } from './grants';
import { listFolder } from './listFolder';
import { Preferences } from './preferences';
import { RecentFiles } from './recentFiles';
import { saveProject } from './saveProject';
import { backupsFolder } from './settingsFolder';
import { outline, stampOf, stampWatcher } from './stamps';

const STARTUP_SAMPLE = `saloon${PROJECT_EXTENSION}`;
const MOST_RESOURCES = 500;

export interface StorageOptions {
  readonly grants: Grants;
  readonly samplesFolder: string;
  readonly settingsFolder: string;
  /** The file that the designer asked for at launch. It is granted. */
  readonly startupFile?: string;
}

/** Storage's methods as they are written here: giving a plain value, or throwing. */
type Operations = {
  [Name in keyof Storage]: (
    ...args: Parameters<Storage[Name]>
  ) => Promise<Extract<Awaited<ReturnType<Storage[Name]>>, { ok: true }>['value']>;
};

/** The one Storage, which the desktop shell and the browser host both serve. It never throws. */
export function createStorage(options: StorageOptions): Storage {
  // One call at a time, so that no other window's save comes between a check and its write.
  let previous: Promise<unknown> = Promise.resolve();
  const methods = Object.entries(createOperations(options)).map(([name, operation]) => [
    name,
    (...args: unknown[]) => {
      const work = previous.then(() => Reflect.apply(operation, null, args) as unknown);
      const result = work.then((value): HostResult<unknown> => ({ ok: true, value }), failure);
      if (!UNQUEUED.includes(name)) previous = result;
      return result;
    },
  ]);
  return Object.fromEntries(methods) as Storage;
}

function createOperations(options: StorageOptions): Operations {
  const { grants, samplesFolder, settingsFolder, startupFile } = options;
  const preferences = new Preferences(join(settingsFolder, 'preferences'));
  const recentFiles = new RecentFiles(join(settingsFolder, 'recent.json'));
  const resourceFiles = new RecentFiles(join(settingsFolder, 'resources.json'), MOST_RESOURCES);
  const chosenModels = new RecentFiles(join(settingsFolder, 'models.json'), MOST_RESOURCES);
  const backups = new Backups(backupsFolder(settingsFolder));
  const autosaves = new Autosaves(join(settingsFolder, 'autosaves'));
  const watchStamp = stampWatcher();
  /** What a page that is reloaded, as after a crash, should open. */
  let openPath = startupFile ?? null;
  if (startupFile !== undefined) grants.grantFile(startupFile);
  grants.grantArtUnder(samplesFolder);

  async function readFile(requested: string): Promise<OpenedFile> {
    const path = grants.require('read', requested);
    const text = await readTextFile(path);
    return { path, name: basename(path), text, stamp: stampOf(text) };
  }

  async function listSamples(): Promise<string[]> {
    const names = await readdir(samplesFolder).catch((error: unknown) => {
      throw fileError('read', samplesFolder, error);
    });
    return names.filter((name) => name.endsWith(PROJECT_EXTENSION)).sort();
  }

  async function readSample(name: string): Promise<OpenedFile> {
    if (!(await listSamples()).includes(name)) throw new Error(`There is no sample named ${name}.`);
    const samplePath = resolve(samplesFolder, name);
    return { path: null, name, text: await readTextFile(samplePath), stamp: null, samplePath };
  }

  function withGrantedPath(autosave: Autosave): Autosave {
    return {
      ...autosave,
      path: autosave.path === null ? null : grants.require('write', autosave.path),
    };
  }

  return {
    startupFile: () => (openPath === null ? readSample(STARTUP_SAMPLE) : readFile(openPath)),
    listSamples,
    readSample,
    readFile,
    async writeFile(requested, text, encoding = 'utf8') {
      const path = grants.require('write', requested);
      if (encoding === 'as-before') {
        await makeFolderFor(path);
        await writeTextLike(path, text);
      } else {
        await writeTextFile(path, encoding === 'base64' ? Buffer.from(text, 'base64') : text);
      }
      return path;
    },
    async writeMission(project, route, text) {
      if (!route.toLowerCase().endsWith(MISSION_EXTENSION)) {
        throw new Error(`Cannot write ${route}: its name must end in ${MISSION_EXTENSION}.`);
      }
      const path = grants.require('write', resolve(grants.folder, dirname(project), route));
      await makeFolderFor(path);
      await writeTextFile(path, text);
      return path;
    },
    writeGameFiles: (files) =>
      writeGameFiles(
        backups,
        files.map((file) => ({ ...file, path: grants.require('write', file.path) })),
      ),
    async writeGodotProject(folder, name, mission) {
      const { files, notes } = await planGameProject(
        grants.require('write', folder),
        name,
        mission,
      );
      for (const { path } of files) grants.require('write', path);
      const backupFailure = await writeGameFiles(backups, files);
      return backupFailure === null
        ? [...notes]
        : [...notes, `There is no backup. ${backupFailure}`];
    },
    playInGodot: startGame,
    testInGodot: reportsFromGodot,
    findGame: (path) => findGame(grants.require('read', path)),
    async readResource(requested) {
      const path = resolve(grants.folder, requested);
      const isKnown = (await resourceFiles.list()).some((file) => file.path === path);
      if (isKnown) grants.grantFile(path);
      const file = await readFile(path);
      if (!isKnown && path.toLowerCase().endsWith(TRES_EXTENSION)) await resourceFiles.add(path);
      return file;
    },
    async readArt(requested) {
      const path = resolve(grants.folder, requested);
      // A model that the designer chose in a dialog of an earlier run stays allowed.
      if ((await chosenModels.list()).some((file) => file.path === path)) grants.grantFile(path);
      const bytes = await readArtFile(grants.requireArt(path));
      if (isModelFile(path) && grants.wasChosen(path)) await chosenModels.add(path);
      return bytes.toString('base64');
    },
    artStamps: (paths) =>
      Promise.all(
        paths.map((path) =>
          Promise.resolve(path)
            .then((one) => outline(grants.requireArt(one)))
            .then(
              (found) => stampOf(found ?? ''),
              () => '',
            ),
        ),
      ),
    async makeFolder(requested) {
      const path = grants.require('write', requested);
      await mkdir(path, { recursive: true }).catch((error: unknown) => {
        throw fileError('write', path, error);
      });
      return path;
    },
    listFolder: (path) => listFolder(grants, path ?? grants.folder),

    saveProject: (path, text, expected) =>
      saveProject(backups, grants.require('write', path), text, expected),
    fileStamp: (path) => watchStamp(grants.require('read', path)),
    listBackups: (path) => backups.list(grants.require('read', path)),
    async readBackup(path, id) {
      const text = await backups.read(grants.require('read', path), id);
      return { path: null, name: basename(path), text, stamp: null };
    },

    async noteOpenFile(path) {
      openPath = path === null ? null : grants.require('read', path);
      if (openPath !== null) await recentFiles.add(openPath);
    },
    listRecentFiles: () => recentFiles.list(),
    async readRecentFile(path) {
      const recent = await recentFiles.list();
      if (recent.some((file) => file.path === path)) grants.grantFile(path);
      return readFile(path);
    },

    writeAutosave: (id, autosave) => autosaves.write(id, autosave && withGrantedPath(autosave)),
    listAutosaves: () => autosaves.list(),
    async readAutosave(id) {
      const autosave = await autosaves.read(id);
      // It was granted when the autosave was written.
      if (autosave.path !== null) grants.grantFile(autosave.path);
      return autosave;
    },

    readPreferences: () => preferences.readAll(),
    writePreference: (key, value) => preferences.write(key, value),
  };
}
