import { fileNameOf } from './filePaths';
import { UNTITLED, type Project } from './project';
import { PROJECT_EXTENSION, withoutExtension } from './schema/extensions';

/** The name of a project that is saved at `path`: its own, or else its file's. */
export function nameAt({ name }: Project, path: string): string {
  const takesFileName = name === UNTITLED && path.toLowerCase().endsWith(PROJECT_EXTENSION);
  return (takesFileName && withoutExtension(fileNameOf(path))) || name;
}

/** The project under the name that it is exported with. */
export function namedFor(project: Project, path: string | null): Project {
  return path === null ? project : { ...project, name: nameAt(project, path) };
}
