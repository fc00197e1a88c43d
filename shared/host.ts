// The typed interface between the window and the machine. The desktop shell and the browser host
// both implement it on electron/storage. Failures are plain values, because Electron's bridge
// strips the fields of a thrown error.

import type { PlaytestReport } from './playtest/expectations';

export type HostResult<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly message: string };

export interface OpenedFile {
  /** Null for a sample, which opens as an untitled copy. */
  readonly path: string | null;
  /** The file's name without its folder. */
  readonly name: string;
  readonly text: string;
  /** Names this version of the file, to tell later whether it has changed. Null without a path. */
  readonly stamp: string | null;
  /** For a sample: where it is, since it names its models from there. */
  readonly samplePath?: string;
}

export type SaveOutcome =
  | {
      readonly status: 'saved';
      readonly path: string;
      readonly stamp: string;
      /** Why the old version could not be backed up, if it could not. */
      readonly backupFailure: string | null;
    }
  /** Nothing was written, because the file is not the version that was expected. */
  | { readonly status: 'changed-on-disk'; readonly stamp: string };

// Times are in milliseconds since 1970.

export interface Backup {
  readonly id: string;
  readonly replacedAt: number;
}

export interface RecentFile {
  readonly path: string;
  readonly openedAt: number;
}

/** Unsaved work. Its `stamp` is that of the version on disk that the work started from. */
export interface Autosave extends OpenedFile {
  /** The text of that version, which a merge needs if the file has changed since. */
  readonly base?: string;
}

/** One of several files that are written together. */
export interface PendingFile {
  readonly path: string;
  readonly text: string;
  /** The stamp of the version that it replaces; null for a new file. */
  readonly replaces: string | null;
}

/** The Godot project that a folder is in. */
export interface GodotGame {
  /** The folder that `res://` stands for. */
  readonly root: string;
  /** False if there is no project.godot in or above the folder, which is then its own root. */
  readonly isProject: boolean;
  /** The `res://` path of the script that declares each of our resource classes, if one does. */
  readonly scripts: Readonly<Partial<Record<string, string>>>;
}

export interface AutosaveSummary {
  readonly id: string;
  readonly path: string | null;
  readonly name: string;
  readonly savedAt: number;
}

export interface FolderListing {
  readonly path: string;
  /** Null at the top of what the editor may see. */
  readonly parent: string | null;
  readonly separator: string;
  readonly entries: readonly { readonly name: string; readonly isFolder: boolean }[];
}

export interface FileRequest {
  readonly mode: 'open' | 'save' | 'folder';
  readonly title: string;
  /** Such as `.matchwood.json`. The first is added to a saved name that has none of them. */
  readonly extensions: readonly string[];
  readonly suggestedName?: string;
  /** A file whose folder the dialog starts in. */
  readonly near?: string;
}

export interface MenuItemModel {
  readonly command: string;
  readonly label: string;
  /** Such as `Mod+Shift+S`, where Mod is Ctrl, or Cmd on macOS. Only shown: the page owns keys. */
  readonly keys?: string;
  readonly enabled: boolean;
  readonly checked?: boolean;
}

export interface MenuModel {
  readonly label: string;
  /** Separators go between the groups. */
  readonly groups: readonly (readonly MenuItemModel[])[];
}

/** `as-before` keeps the encoding of the file that is there, or makes its folder; `base64` is for a binary file. */
export type WriteEncoding = 'utf8' | 'as-before' | 'base64';

export interface Storage {
  /** The file last noted as open, or the one on the command line, or else the saloon sample. */
  startupFile(): Promise<HostResult<OpenedFile>>;
  /** File names in sample-projects/. */
  listSamples(): Promise<HostResult<string[]>>;
  readSample(name: string): Promise<HostResult<OpenedFile>>;
  readFile(path: string): Promise<HostResult<OpenedFile>>;
  /** Atomic: the old file stays whole unless the new one is. Gives the file's full path. */
  writeFile(path: string, text: string, encoding?: WriteEncoding): Promise<HostResult<string>>;
  /** Writes a mission at `route` from the project's folder. Gives its full path. */
  writeMission(project: string, route: string, text: string): Promise<HostResult<string>>;
  /** All or none, and none if a file is not the version expected. Gives why a backup failed, if one did. */
  writeGameFiles(files: readonly PendingFile[]): Promise<HostResult<string | null>>;
  /** Writes or updates a Godot project that plays a mission. Gives what the designer must still do. */
  writeGodotProject(folder: string, name: string, mission: string): Promise<HostResult<string[]>>;
  /** Opens a mission as a game in Godot. */
  playInGodot(name: string, mission: string): Promise<HostResult<void>>;
  /** Plays a mission's scenarios in Godot, and gives each one's reports after the ticks in `stops`. */
  testInGodot(mission: string, stops: number[][]): Promise<HostResult<PlaytestReport[][]>>;
  /** `path` is a folder or a .tres file, which need not exist yet. */
  findGame(path: string): Promise<HostResult<GodotGame>>;
  /** Like `readFile`, but a .tres file that was read this way in an earlier run is allowed too. */
  readResource(path: string): Promise<HostResult<OpenedFile>>;
  /** A model, a buffer or an image, in Base64. Those beside a project or a model that the designer chose are allowed too. */
  readArt(path: string): Promise<HostResult<string>>;
  /** For each of those files, a word that changes when it does, or when it can no longer be read. */
  artStamps(paths: readonly string[]): Promise<HostResult<string[]>>;
  /** Gives the folder's full path. */
  makeFolder(path: string): Promise<HostResult<string>>;
  /** Null lists the folder that the editor was started in. */
  listFolder(path: string | null): Promise<HostResult<FolderListing>>;

  /** Atomic, and backed up. Replaces only the version `expected`, or any if that is null. */
  saveProject(
    path: string,
    text: string,
    expected: string | null,
  ): Promise<HostResult<SaveOutcome>>;
  /** The stamp of the file as it is now; null if it is gone. */
  fileStamp(path: string): Promise<HostResult<string | null>>;
  /** Newest first, like the other lists. */
  listBackups(path: string): Promise<HostResult<Backup[]>>;
  readBackup(path: string, id: string): Promise<HostResult<OpenedFile>>;

  /** Makes it a recent file, and the one that a reloaded page opens. */
  noteOpenFile(path: string | null): Promise<HostResult<void>>;
  listRecentFiles(): Promise<HostResult<RecentFile[]>>;
  /** Like `readFile`, but a file that the designer chose in an earlier run is allowed too. */
  readRecentFile(path: string): Promise<HostResult<OpenedFile>>;

  /** Null discards it. */
  writeAutosave(id: string, autosave: Autosave | null): Promise<HostResult<void>>;
  /** Leaves out those of other hosts that are still running. */
  listAutosaves(): Promise<HostResult<AutosaveSummary[]>>;
  readAutosave(id: string): Promise<HostResult<Autosave>>;

  readPreferences(): Promise<HostResult<[key: string, value: string][]>>;
  writePreference(key: string, value: string | null): Promise<HostResult<void>>;
}

export type DesktopEvent =
  | { readonly type: 'command'; readonly command: string }
  | { readonly type: 'open-file'; readonly path: string }
  /** The designer is closing a window with unsaved work. Call `close` once that is settled. */
  | { readonly type: 'close-requested' };

/** What only the desktop shell can do. In a browser, the window draws its own menus and dialogs. */
export interface Desktop {
  /** A native dialog. The chosen path becomes readable and writable; null if it was cancelled. */
  chooseFile(request: FileRequest): Promise<HostResult<string | null>>;
  setMenus(menus: readonly MenuModel[]): void;
  setDirty(dirty: boolean): void;
  /** Answers `close-requested`: true closes the window, false keeps it open. */
  close(confirmed: boolean): void;
  /** Returns a function that stops listening. */
  onEvent(listener: (event: DesktopEvent) => void): () => void;
}

export interface Host {
  readonly storage: Storage;
  readonly desktop: Desktop | null;
}

/** The property of the window under which the desktop shell puts its `Host`. */
export const HOST_BRIDGE = 'matchwoodHost';

/** The browser host takes storage calls as POSTs to this address, relative to the page. */
export const STORAGE_ROUTE = 'storage';

/** The message of every call that fails because the browser host is no longer there. */
export const HOST_GONE =
  'Matchwood has stopped running in its terminal, so this page cannot reach your files.';

/** A call to one of Storage's methods, as it travels from the window to a host. */
export interface StorageCall {
  readonly method: keyof Storage;
  readonly args: readonly unknown[];
}

/** These are slow, and touch none of the designer's files, so no other call waits for them. */
export const UNQUEUED: readonly string[] = [
  'playInGodot',
  'testInGodot',
] satisfies (keyof Storage)[];

/** The window's end of a Storage that lives in another process. `send` may throw. */
export function remoteStorage(send: (call: StorageCall) => Promise<unknown>): Storage {
  // One call at a time, so that a large save is not overtaken by a later, smaller one.
  let previous: Promise<unknown> = Promise.resolve();

  function call<Value>(method: keyof Storage, ...args: unknown[]): Promise<HostResult<Value>> {
    const result = previous.then(() => send({ method, args })).catch(failure);
    if (!UNQUEUED.includes(method)) previous = result;
    return result as Promise<HostResult<Value>>;
  }

  return {
    startupFile: () => call('startupFile'),
    listSamples: () => call('listSamples'),
    readSample: (name) => call('readSample', name),
    readFile: (path) => call('readFile', path),
    writeFile: (path, text, encoding = 'utf8') => call('writeFile', path, text, encoding),
    writeMission: (project, route, text) => call('writeMission', project, route, text),
    writeGameFiles: (files) => call('writeGameFiles', files),
    writeGodotProject: (folder, name, mission) => call('writeGodotProject', folder, name, mission),
    playInGodot: (name, mission) => call('playInGodot', name, mission),
    testInGodot: (mission, stops) => call('testInGodot', mission, stops),
    findGame: (path) => call('findGame', path),
    readResource: (path) => call('readResource', path),
    readArt: (path) => call('readArt', path),
    artStamps: (paths) => call('artStamps', paths),
    makeFolder: (path) => call('makeFolder', path),
    listFolder: (path) => call('listFolder', path),
    saveProject: (path, text, expected) => call('saveProject', path, text, expected),
    fileStamp: (path) => call('fileStamp', path),
    listBackups: (path) => call('listBackups', path),
    readBackup: (path, id) => call('readBackup', path, id),
    noteOpenFile: (path) => call('noteOpenFile', path),
    listRecentFiles: () => call('listRecentFiles'),
    readRecentFile: (path) => call('readRecentFile', path),
    writeAutosave: (id, autosave) => call('writeAutosave', id, autosave),
    listAutosaves: () => call('listAutosaves'),
    readAutosave: (id) => call('readAutosave', id),
    readPreferences: () => call('readPreferences'),
    writePreference: (key, value) => call('writePreference', key, value),
  };
}

export function failure(error: unknown): HostResult<never> {
  return { ok: false, message: error instanceof Error ? error.message : String(error) };
}
