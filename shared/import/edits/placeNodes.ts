import { tidied } from '../../authoring/edits/transform';
import { toLocal, toWorld, type Pose } from '../../geometry/pose';
import { combine, fromEuler, inverse, toEuler } from '../../geometry/quat';
import { solidOf } from '../../geometry/solid';
import { sameValue } from '../../project/equality';
import type { Draft } from '../../project/edit';
import { numberedId } from '../../project/ids';
import { grouped } from '../../project/names';
import type { Model, Part, Placement } from '../../project/schema';
import { LIMITS } from '../../project/schema/limits';
import { ImportError } from '../gltf/importError';
import type { FoundPlacement } from '../modelContents';
import { moduleIdsOf, newPlacement, partOfModule } from './modules';

/** A part and where the model had it, which together say where the designer has put the model. */
export interface Datum {
  readonly part: Part;
  readonly placement: Placement;
}

export function carried(placement: Placement, datum?: Datum): Pick<Part, 'position' | 'rotation'> {
  const { position, rotation } = placement;
  if (!datum) return { position, rotation };
  const was: Pose = {
    position: datum.placement.position,
    rotation: fromEuler(datum.placement.rotation),
  };
  const now = solidOf(datum.part);
  const isTurned = !sameValue(datum.part.rotation, datum.placement.rotation);
  return {
    position: tidied(toWorld(now, toLocal(was, position))),
    rotation: isTurned
      ? tidied(toEuler(combine(combine(now.rotation, inverse(was.rotation)), fromEuler(rotation))))
      : rotation,
  };
}

/** Makes a part of each node, with the node's name as its id if that is free. */
export function placeNodes(
  draft: Draft,
  model: Model,
  buildingId: string,
  nodes: readonly FoundPlacement[],
  datum?: Datum,
): Placement[] {
  if (draft.project.parts.size + nodes.length > LIMITS.parts)
    throw new ImportError(`It would take the project past ${grouped(LIMITS.parts)} parts.`);
  const names = new Set(nodes.map(({ node }) => node));
  const moduleIds = moduleIdsOf(draft.project, model.id);
  return nodes.flatMap((found) => {
    const { parts, modules } = draft.project;
    const id = numberedId(
      found.node,
      (free) => parts.has(free) || (free !== found.node && names.has(free)),
    );
    const placement = newPlacement(model, found, id, moduleIds);
    const module = modules.get(placement.module);
    if (!module) return [];
    const { size } = placement;
    draft.put('parts', id, {
      ...partOfModule(module),
      ...carried(placement, datum),
      id,
      size,
      buildingId,
    });
    return placement;
  });
}
