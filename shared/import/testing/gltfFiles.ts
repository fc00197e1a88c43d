import { Draft } from '../../project/edit';
import { emptyProject, type Project } from '../../project/project';
import type { ModelUse } from '../../project/schema';
import { importModel, type ImportOptions } from '../edits/importModel';
import type { ReadBytes } from '../gltf/readGltf';
import { readModel } from '../modelContents';
import { summaryOf } from '../summary';
import { glbOf, type TestNode } from './models';

export * from './models';

export function reading(files: Record<string, Uint8Array>): ReadBytes {
  return (path) =>
    path in files
      ? Promise.resolve(Uint8Array.from(files[path]))
      : Promise.reject(new Error(`Cannot read ${path}.`));
}

export async function contentsOf(...nodes: TestNode[]) {
  return readModel('/model.glb', reading({ '/model.glb': await glbOf(...nodes) }));
}

/** The model is `model.glb`, unless the options say. */
export async function imported(
  nodes: TestNode[],
  as: ModelUse,
  project: Project = emptyProject(),
  options: Partial<ImportOptions> = {},
) {
  const draft = new Draft(project);
  const result = importModel(draft, summaryOf(await contentsOf(...nodes), as), {
    path: 'model.glb',
    as,
    ...options,
  });
  return { ...result, project: draft.project };
}
