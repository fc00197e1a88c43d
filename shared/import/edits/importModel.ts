import { suitableTotalHealth } from '../../authoring/generators/totalHealth';
import { integrityCostOf, partsOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { fileNameOf } from '../../project/filePaths';
import { numberedId, sortedById } from '../../project/ids';
import { likelyName, quote } from '../../project/names';
import type { Project } from '../../project/project';
import {
  buildingSchema,
  modelSchema,
  scenerySchema,
  type Model,
  type ModelUse,
} from '../../project/schema';
import { LIMITS } from '../../project/schema/limits';
import { treeOf } from '../../project/terrain';
import { ImportError } from '../gltf/importError';
import type { ModelSummary } from '../summary';
import { assemble, lowerBuilding } from './assembly';
import { addDebrisShapes } from './debrisShapeEdits';
import { changeModule, modulesOf, newModule } from './modules';
import { placeNodes } from './placeNodes';
import { reloadModel } from './reloadModel';

/** Metres. A model that is smaller or larger all over was probably not made in metres. */
const USUAL_SIZES = [0.02, 400];

export interface ImportOptions {
  /** As the project names it. */
  readonly path: string;
  readonly as: ModelUse;
  /** Of the building or the scenery; for debris, of the config. */
  readonly id?: string;
  /** Replaces the guess for every module. */
  readonly material?: string;
  readonly scale?: number;
  /** Lowers a building that is modelled in mid-air onto the ground. */
  readonly lower?: boolean;
}

export interface Imported {
  readonly model: string;
  /** Of the building or the scenery, or else the model. */
  readonly id: string;
  /** True if the project had it already, and has taken in its changes. */
  readonly reloaded: boolean;
  readonly notes: readonly string[];
}

function stemOf(path: string): string {
  return fileNameOf(path).replace(/(\.gl(b|tf))+$/i, '') || 'model';
}

/** The building or scenery that was made from the model, or else the model's own id. */
function madeFrom({ parts, scenery }: Project, model: Model): string[] {
  if (model.as === 'building')
    return model.placements.flatMap(({ part }) => parts.get(part)?.buildingId ?? []);
  if (model.as !== 'scenery') return [model.id];
  return sortedById(scenery.filter((one) => one.model === model.id).values()).map(({ id }) => id);
}

function addBuilding(
  draft: Draft,
  model: Model,
  id: string,
  summary: ModelSummary,
  lower = false,
): string[] {
  draft.put('buildings', id, buildingSchema.parse({ id }));
  const placements = placeNodes(draft, model, id, summary.placements);
  draft.update('models', model.id, { placements });
  if (lower) lowerBuilding(draft, id);
  const notes = assemble(
    draft,
    id,
    placements.map(({ part }) => part),
  );
  const costs = partsOf(draft.project, id).reduce(
    (sum, part) => sum + integrityCostOf(draft.project, part),
    0,
  );
  if (costs > 0) draft.update('buildings', id, { totalHealth: suitableTotalHealth(costs) });
  return notes;
}

function addScenery(draft: Draft, model: Model, id: string, scale: number): string[] {
  draft.put('scenery', id, scenerySchema.parse({ id, model: model.id, scale }));
  const { min, max } = (model.triangles && treeOf(model.triangles)?.bounds) ?? {
    min: [0, 0, 0],
    max: [],
  };
  if ([...min, ...max].some((at) => Math.abs(at * scale) > LIMITS.coordinate))
    throw new ImportError(
      `It reaches more than ${LIMITS.coordinate} m from the origin. Check the scale.`,
    );
  const isCovered = draft.project.settings.ground && min[1] * scale < -0.5;
  return isCovered
    ? ['Some of it is below the flat ground. Turn that off (settings.ground) to uncover it.']
    : [];
}

function sizeNotes({ placements }: ModelSummary, scale: number): string[] {
  const longest = scale * placements.reduce((most, { size }) => Math.max(most, ...size), 0);
  const isOdd = placements.length > 0 && (longest < USUAL_SIZES[0] || longest > USUAL_SIZES[1]);
  return isOdd
    ? [`Its largest mesh is ${Number(longest.toPrecision(3))} m long. Check the scale.`]
    : [];
}

/** Importing a file again, in the same way, takes in its changes. Throws an `ImportError` if it will not do. */
export function importModel(draft: Draft, summary: ModelSummary, options: ImportOptions): Imported {
  const { path, as, material, scale = 1 } = options;
  const { project } = draft;
  if (material !== undefined && !project.materials.has(material)) {
    const likely = likelyName(material, project.materials.keys());
    throw new ImportError(
      `There is no material ${quote(material)}.${likely ? ` Did you mean ${quote(likely)}?` : ''}`,
    );
  }
  if (as !== 'scenery' && summary.modules.length === 0)
    throw new ImportError('Its meshes are only lines or points.');
  const wanted = as === 'debris' ? undefined : options.id;
  const same = sortedById(project.models.values()).filter(
    (model) => model.path === path && model.as === as,
  );
  const earlier = same.find((model) =>
    madeFrom(project, model).some((id) => id === (wanted ?? id)),
  );
  const table = project[as === 'building' ? 'buildings' : as === 'scenery' ? 'scenery' : 'models'];
  const id =
    wanted ??
    (earlier ? madeFrom(project, earlier)[0] : numberedId(stemOf(path), (free) => table.has(free)));
  const notes = [...summary.notes, ...sizeNotes(summary, options.scale ?? earlier?.scale ?? 1)];

  let model = earlier ?? (as === 'scenery' ? same.at(0) : undefined);
  if (!earlier && table.has(id))
    throw new ImportError(
      `The project already has a ${as} called ${quote(id)}. Choose another id.`,
    );
  if (model) {
    notes.push(
      ...reloadModel(draft, model.id, summary, as === 'scenery' ? undefined : options.scale),
    );
    if (as === 'scenery' && options.scale) draft.update('scenery', id, { scale });
    if (material !== undefined)
      for (const module of modulesOf(draft.project, model.id))
        changeModule(draft, module.id, { material });
  } else {
    const modelId = numberedId(id, (free) => project.models.has(free));
    const { stamp, triangles } = summary;
    model = {
      ...modelSchema.parse({ id: modelId, path, as, scale: as === 'scenery' ? 1 : scale, stamp }),
      triangles,
    };
    draft.put('models', modelId, model);
    for (const found of summary.modules) {
      const module = newModule(model, found, material);
      draft.put('modules', module.id, module);
    }
  }
  if (!earlier && as === 'building')
    notes.push(...addBuilding(draft, model, id, summary, options.lower));
  if (earlier && as === 'building' && options.lower && lowerBuilding(draft, id)) {
    const ids = sortedById(partsOf(draft.project, id)).map((part) => part.id);
    notes.push(...assemble(draft, id, ids));
  }
  if (!earlier && as === 'scenery')
    notes.push(...addScenery(draft, { ...model, triangles: summary.triangles }, id, scale));
  if (as === 'debris') addDebrisShapes(draft, options.id ?? '', modulesOf(draft.project, model.id));
  return { model: model.id, id, reloaded: earlier !== undefined, notes };
}

/** What was made from it stays, as plain shapes. Its scenery goes. */
export function removeModel(draft: Draft, id: string): void {
  const { parts, prefabs, debrisShapes, scenery } = draft.project;
  const modules = new Set(modulesOf(draft.project, id).map((module) => module.id));
  const plain = <User extends { module?: string }>(user: User): User =>
    modules.has(user.module ?? '') ? { ...user, module: undefined } : user;
  for (const [key, part] of parts) draft.put('parts', key, plain(part));
  for (const [key, shape] of debrisShapes) draft.put('debrisShapes', key, plain(shape));
  for (const [key, prefab] of prefabs)
    draft.update('prefabs', key, { parts: prefab.parts.map(plain) });
  for (const [key, { model }] of scenery) if (model === id) draft.remove('scenery', key);
  for (const module of modules) draft.remove('modules', module);
  draft.remove('models', id);
}
