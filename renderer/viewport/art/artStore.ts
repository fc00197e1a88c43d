import { modelFile } from '../../../shared/project/modelPaths';
import type { Project } from '../../../shared/project/project';
import type { Model, PartFields } from '../../../shared/project/schema';
import { hookFor, sessionState, type Editor } from '../../editor';
import { appearanceOf, MISSING_COLOR } from '../drawing/appearance';
import type { DrawnSolid } from '../drawing/solidBatches';
import type { LoadedArt } from './loadedArt';

/** By `artKey`. Null for a model that cannot be read; one that is still being read is not there. */
export const artState = sessionState({
  loaded: new Map() as ReadonlyMap<string, LoadedArt | null>,
});
export const useArt = hookFor(artState);

export function fileOfModel(editor: Editor, model: Pick<Model, 'path'>): string {
  return modelFile(model, editor.document.state.path);
}

/** Scenery is drawn whole, and anything else module by module. */
export function artKey(file: string, as: Model['as']): string {
  return `${as === 'scenery' ? 'whole' : 'modules'} ${file}`;
}

const keys = new WeakMap<Model, { path: string | null; key: string }>();

export function artOfModel(editor: Editor, model: Model | undefined): LoadedArt | null | undefined {
  if (!model) return null;
  const { path } = editor.document.state;
  // It is asked for every part, and resolving a path is slow.
  if (keys.get(model)?.path !== path)
    keys.set(model, { path, key: artKey(modelFile(model, path), model.as) });
  return artState(editor).state.loaded.get(keys.get(model)?.key ?? '');
}

/** How to draw a part or a fragment: with its module's skin, or as a placeholder if that is missing. */
export function lookOf(
  editor: Editor,
  part: Pick<PartFields, 'material' | 'color' | 'module' | 'mirrored'>,
  project: Project = editor.project,
): Pick<DrawnSolid, 'look' | 'color' | 'opacity' | 'skin'> {
  const plain = appearanceOf(project, part);
  const module = part.module === undefined ? undefined : project.modules.get(part.module);
  const art = module && artOfModel(editor, project.models.get(module.model));
  if (!module || art === undefined) return plain;
  const skin = art?.skinOf(module.node, part.mirrored);
  return {
    look: 'plain',
    opacity: 1,
    skin,
    color: skin ? (part.color ?? '#ffffff') : MISSING_COLOR,
  };
}
