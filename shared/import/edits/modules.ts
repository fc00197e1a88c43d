import type { z } from 'zod';
import { tidied } from '../../authoring/edits/transform';
import { KIT } from '../../authoring/kit';
import { mapVec3, scale, ZERO, type Vec3 } from '../../geometry/vec3';
import type { Draft } from '../../project/edit';
import { sortedById } from '../../project/ids';
import { quote } from '../../project/names';
import type { Project } from '../../project/project';
import {
  moduleSchema,
  partSchema,
  placementSchema,
  SMALLEST_SIZE,
  type Model,
  type Module,
  type PartFields,
  type Placement,
} from '../../project/schema';
import { ImportError } from '../gltf/importError';
import { guessKind } from '../guesses';
import type { FoundPlacement } from '../modelContents';
import type { ModuleSummary } from '../summary';

/** The fields of a module that the designer may change, and that its parts start with. */
const MODULE_SETTINGS = ['kind', 'material', 'health', 'mass'] as const;
type ModuleSettings = Pick<Module, (typeof MODULE_SETTINGS)[number]>;

function moduleId(model: string, node: string): string {
  return `${model}/${node}`;
}

export function modulesOf(project: Project, model: string): Module[] {
  return sortedById(project.modules.filter((module) => module.model === model).values());
}

/** By node. A module keeps its id when its node is renamed, so the one does not follow from the other. */
export function moduleIdsOf(project: Project, model: string): Map<string, string> {
  return new Map(
    modulesOf(project, model)
      .reverse()
      .map(({ node, id }) => [node, id]),
  );
}

function inMetres(size: Vec3, model: Model): Vec3 {
  return mapVec3(tidied(scale(size, model.scale)), (extent) => Math.max(SMALLEST_SIZE, extent));
}

function checked<Schema extends z.ZodType>(
  schema: Schema,
  node: string,
  fields: object,
): z.output<Schema> {
  const { data, error } = schema.safeParse(fields);
  if (!error) return data;
  throw new ImportError(
    `The ${String(error.issues[0].path[0])} of the mesh ${quote(node)} is out of range. Check the scale.`,
  );
}

/** `material` replaces the guess. */
export function newModule(model: Model, found: ModuleSummary, material = found.material): Module {
  const { node, hulls } = found;
  const size = inMetres(found.size, model);
  const kind = guessKind(node, found.parent, size, material);
  const health = KIT.find(({ id }) => id === kind)?.part.health;
  const pivot = tidied(found.pivot);
  return checked(moduleSchema, node, {
    id: moduleId(model.id, node),
    model: model.id,
    node,
    size,
    pivot,
    hulls,
    kind,
    material,
    health,
  });
}

export function newPlacement(
  model: Model,
  found: FoundPlacement,
  part: string,
  moduleIds: ReadonlyMap<string, string>,
): Placement {
  return checked(placementSchema, found.node, {
    node: found.node,
    part,
    module: moduleIds.get(found.module),
    position: tidied(scale(found.position, model.scale)),
    // A file's 32-bit floats leave a square part a ten-thousandth of a degree off.
    rotation: mapVec3(found.rotation, (degrees) => Math.round(degrees * 1e3) / 1e3 + 0),
    size: inMetres(found.size, model),
  });
}

const BLANK = partSchema.parse({ id: 'blank', position: ZERO, size: [1, 1, 1] });

/** At the origin. */
export function partOfModule({
  id,
  size,
  hulls,
  kind,
  material,
  health,
  mass,
}: Module): PartFields {
  return { ...BLANK, id, module: id, size, hulls, kind, material, health, mass };
}

/** Its parts follow, except where they have been given values of their own. */
export function changeModule(draft: Draft, id: string, fields: Partial<Module>): void {
  const before = draft.project.modules.get(id);
  if (!before) return;
  draft.update('modules', id, fields);
  for (const part of draft.project.parts.filter(({ module }) => module === id).values()) {
    const following = MODULE_SETTINGS.filter(
      (name) => name in fields && part[name] === before[name],
    );
    draft.update(
      'parts',
      part.id,
      Object.fromEntries(following.map((name) => [name, fields[name]])) as Partial<ModuleSettings>,
    );
  }
}
