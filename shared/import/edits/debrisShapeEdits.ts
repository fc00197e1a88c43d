import { cornersOf } from '../../geometry/bounds';
import type { Draft } from '../../project/edit';
import { numberedId } from '../../project/ids';
import { debrisShapeSchema, type DebrisShape, type Module } from '../../project/schema';
import { isBuiltInShape } from '../../simulation';
import { ImportError } from '../gltf/importError';

/** More than this in one file is a whole scene, chosen by mistake. */
const MOST_SHAPES_AT_ONCE = 64;

/** A module that was imported as debris has one hull, or none if it is a box. */
export function debrisShapeOf(id: string, { id: module, size, hulls }: Module): DebrisShape {
  const [min, max, ...more] = hulls?.[0] ?? [
    [-0.5, -0.5, -0.5],
    [0.5, 0.5, 0.5],
  ];
  const points = more.length > 0 ? [min, max, ...more] : cornersOf({ min, max });
  return debrisShapeSchema.parse({ id, points, size, module });
}

/** Gives a debris config a shape for each module, and makes those that the project lacks. */
export function addDebrisShapes(draft: Draft, configId: string, modules: readonly Module[]): void {
  if (modules.length > MOST_SHAPES_AT_ONCE) {
    throw new ImportError(
      `It has ${modules.length} meshes, and ${MOST_SHAPES_AT_ONCE} is the most. Export only the fragments.`,
    );
  }
  const ids = modules.map((module) => {
    const { debrisShapes } = draft.project;
    const id =
      debrisShapes.findKey((shape) => shape.module === module.id) ??
      numberedId(module.node, (name) => isBuiltInShape(name) || debrisShapes.has(name));
    draft.put('debrisShapes', id, debrisShapeOf(id, module));
    return id;
  });
  const chosen = draft.project.debrisConfigs.get(configId)?.shapes ?? [];
  draft.update('debrisConfigs', configId, { shapes: [...new Set([...chosen, ...ids])] });
}

/** Also takes it out of every config that uses it, unless a built-in shape has the same name. */
export function deleteDebrisShape(draft: Draft, id: string): void {
  draft.remove('debrisShapes', id);
  if (isBuiltInShape(id)) return;
  for (const [configId, { shapes }] of draft.project.debrisConfigs) {
    draft.update('debrisConfigs', configId, { shapes: shapes.filter((shape) => shape !== id) });
  }
}
