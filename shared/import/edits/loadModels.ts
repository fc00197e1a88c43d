import { Draft } from '../../project/edit';
import { sortedById } from '../../project/ids';
import { modelFile } from '../../project/modelPaths';
import type { Problem } from '../../project/problem';
import type { Project } from '../../project/project';
import { reloadModel } from './reloadModel';
import type { ReadBytes } from '../gltf/readGltf';
import { readModel, type ModelContents } from '../modelContents';
import { missingModel } from '../modelProblems';
import { summaryOf } from '../summary';

export interface LoadedModels {
  /** With its scenery's triangles, and with any change to a model taken in, as the editor would on opening it. */
  readonly project: Project;
  /** By id, for those that could be read. */
  readonly contents: ReadonlyMap<string, ModelContents>;
  readonly problems: readonly Problem[];
}

/** `file` is the full path of the project's own. A mission is `frozen`: it keeps the shapes that it was exported with. */
export async function loadModels(
  project: Project,
  file: string | null,
  read: ReadBytes,
  frozen: boolean,
): Promise<LoadedModels> {
  const draft = new Draft(project);
  const contents = new Map<string, ModelContents>();
  const problems: Problem[] = [];
  for (const model of sortedById(project.models.values())) {
    try {
      const found = await readModel(modelFile(model, file), read);
      contents.set(model.id, found);
      const subject = { kind: 'models', id: model.id } as const;
      for (const fault of found.faults)
        problems.push({
          severity: 'warning',
          /** An image that a model names cannot be read. */
          code: 'missing-texture',
          message: `${model.path}: ${fault}`,
          subject,
        });
      const hasChanged = found.stamp !== model.stamp && model.as !== 'scenery';
      if (frozen || !(hasChanged || model.as === 'scenery')) continue;
      const attempt = new Draft(draft.project);
      const misfits = reloadModel(attempt, model.id, summaryOf(found, model.as));
      draft.replay(attempt.changes);
      if (!hasChanged) continue;
      const message = [
        `The model ${model.path} has changed since the project was saved, and its new shape is used.`,
        ...misfits,
      ].join(' ');
      problems.push({
        severity: 'warning',
        /** A model's geometry is not what its parts were made from. */
        code: 'changed-model',
        message,
        subject,
      });
    } catch (error) {
      problems.push(missingModel(model, (error as Error).message));
    }
  }
  return { project: draft.project, contents, problems };
}
