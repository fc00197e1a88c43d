import { basename, dirname, join, resolve } from 'node:path';
import {
  isArtFile,
  isModelFile,
  MISSION_EXTENSION,
  PROJECT_EXTENSION,
  withoutExtension,
} from '../../shared/project/schema/extensions';
import { fileError } from './fileError';
import { isInside, realPath } from './paths';

/** What the window may touch: the start folder with all under it, and what the designer chose. */
export class Grants {
  readonly folder: string;
  private readonly files = new Set<string>();
  private readonly folders: string[];
  /** Only models, buffers and images may be read under these. */
  private readonly artFolders = new Set<string>();

  constructor(startFolder: string) {
    this.folder = realPath(startFolder);
    this.folders = [this.folder];
  }

  /** Call only with the designer's own choice, never with a path that came from the window. */
  grantFile(path: string): void {
    try {
      const absolute = resolve(this.folder, path);
      this.files.add(realPath(absolute));
      const isProject = absolute.toLowerCase().endsWith(PROJECT_EXTENSION);
      if (isProject || isModelFile(absolute)) this.grantArtUnder(dirname(absolute));
      if (!isProject) return;
      // A project brings the mission beside it, though not wherever a link of that name leads.
      const mission = withoutExtension(basename(absolute)) + MISSION_EXTENSION;
      this.files.add(join(realPath(dirname(absolute)), mission));
    } catch {
      // Nothing is granted, and `require` reports the same fault when the path is used.
    }
  }

  /** Like `grantFile`, for a folder and all under it. */
  grantFolder(path: string): void {
    this.folders.push(realPath(path));
  }

  wasChosen(path: string): boolean {
    return this.files.has(realPath(path));
  }

  grantArtUnder(folder: string): void {
    this.artFolders.add(realPath(folder));
  }

  /** Like `require`, for reading a model, a buffer or an image. */
  requireArt(path: string): string {
    const absolute = resolve(this.folder, path);
    let real: string;
    try {
      real = realPath(absolute);
      if (!isArtFile(real)) throw new Error('it is not a model, a buffer or an image');
    } catch (error) {
      throw fileError('read', absolute, error);
    }
    return [...this.artFolders].some((folder) => isInside(folder, real))
      ? absolute
      : this.require('read', path);
  }

  /** Gives the full path, taking a relative one from the start folder, or throws. */
  require(action: 'read' | 'write', path: string): string {
    const absolute = resolve(this.folder, path);
    try {
      const real = realPath(absolute);
      if (this.files.has(real) || this.folders.some((folder) => isInside(folder, real)))
        return absolute;
      throw new Error(`it is outside ${this.folder}, the folder that Matchwood was started in`);
    } catch (error) {
      throw fileError(action, absolute, error);
    }
  }
}
