import { mapVec3 } from '../geometry/vec3';
import type { Draft } from '../project/edit';
import { debrisShapeSchema } from '../project/schema';
import { isBuiltInShape } from '../simulation';
import type { ImportedShape } from './convexShapesFromGltf';
import { ImportError } from './importError';

/** More than this in one file is a whole scene, chosen by mistake. */
const MOST_SHAPES_AT_ONCE = 64;

/**
 * Adds shapes to the project and to one debris config, and gives their ids. A shape that was
 * imported under the same name before is replaced.
 */
export function addDebrisShapes(
  draft: Draft,
  configId: string,
  shapes: readonly ImportedShape[],
): string[] {
  if (shapes.length > MOST_SHAPES_AT_ONCE) {
    throw new ImportError(
      `It has ${shapes.length} meshes, and ${MOST_SHAPES_AT_ONCE} is the most. Export only the fragments.`,
    );
  }
  const ids: string[] = [];
  for (const { name, points, size } of shapes) {
    let id = name;
    for (let n = 2; isBuiltInShape(id) || ids.includes(id); n++) id = `${name}-${n}`;
    ids.push(id);
    const tidySize = mapVec3(size, (extent) => Number(extent.toPrecision(4)));
    const shape = debrisShapeSchema.safeParse({ id, points, size: tidySize });
    if (!shape.success) throw new ImportError(`The mesh "${name}" is too large to be debris.`);
    draft.put('debrisShapes', id, shape.data);
  }
  const chosen = draft.project.debrisConfigs.get(configId)?.shapes ?? [];
  draft.update('debrisConfigs', configId, { shapes: [...new Set([...chosen, ...ids])] });
  return ids;
}

/** Also takes it out of every config that uses it, unless a built-in shape has the same name. */
export function deleteDebrisShape(draft: Draft, id: string): void {
  draft.remove('debrisShapes', id);
  if (isBuiltInShape(id)) return;
  for (const [configId, { shapes }] of draft.project.debrisConfigs) {
    draft.update('debrisConfigs', configId, { shapes: shapes.filter((shape) => shape !== id) });
  }
}
