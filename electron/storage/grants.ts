import { resolve } from 'node:path';
import { fileError } from './fileError';
import { isInside, realPath } from './paths';

/** What the window may touch: the start folder with all under it, and files the designer chose. */
export class Grants {
  readonly folder: string;
  private readonly files = new Set<string>();

  constructor(startFolder: string) {
    this.folder = realPath(startFolder);
  }

  /** Call only with the designer's own choice, never with a path that came from the window. */
  grantFile(path: string): void {
    try {
      this.files.add(realPath(resolve(this.folder, path)));
    } catch {
      // Nothing is granted, and `require` reports the same fault when the path is used.
    }
  }

  /** Gives the full path, taking a relative one from the start folder, or throws. */
  require(action: 'read' | 'write', path: string): string {
    const absolute = resolve(this.folder, path);
    try {
      const real = realPath(absolute);
      if (this.files.has(real) || isInside(this.folder, real)) return absolute;
      throw new Error(`it is outside ${this.folder}, the folder that Matchwood was started in`);
    } catch (error) {
      throw fileError(action, absolute, error);
    }
  }
}
