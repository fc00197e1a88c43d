import { fileNameOf } from './filePaths';
import { UNTITLED, type Project } from './project';
import { PROJECT_EXTENSION, withoutExtension } from './schema/extensions';

function stemOf(path: string): string {
  return withoutExtension(fileNameOf(path));
}

/** The name of a project that is saved at `path`. It follows its file until it is given one of its own. */
export function nameAt({ name }: Project, path: string, oldPath: string | null = null): string {
  const follows = name === UNTITLED || (oldPath !== null && name === stemOf(oldPath));
  return (follows && path.toLowerCase().endsWith(PROJECT_EXTENSION) && stemOf(path)) || name;
}

/** The project under the name that it is exported with. */
export function namedFor(project: Project, path: string | null): Project {
  return path === null ? project : { ...project, name: nameAt(project, path) };
}
