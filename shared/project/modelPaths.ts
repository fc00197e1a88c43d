import { folderOf, relativePath, resolvePath } from './filePaths';
import type { Project } from './project';
import type { Model } from './schema';

/** `file` is the project's own. A project that has none holds its models' full paths. */
export function modelFile({ path }: Pick<Model, 'path'>, file: string | null): string {
  return file === null ? path : resolvePath(folderOf(file), path);
}

/** How a project in `file` names a model that is at a full path. */
export function routeToModel(path: string, file: string | null): string {
  return file === null ? path : relativePath(folderOf(file), path);
}

export function movedModel(model: Model, from: string | null, to: string | null): Model {
  return { ...model, path: routeToModel(modelFile(model, from), to) };
}

/** The project as another file must have it, to name the same models. */
export function withModelsMoved(project: Project, from: string | null, to: string | null): Project {
  return { ...project, models: project.models.map((model) => movedModel(model, from, to)) };
}
