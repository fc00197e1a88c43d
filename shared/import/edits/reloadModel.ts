import { tidied } from '../../authoring/edits/transform';
import { TOUCHING } from '../../authoring/linking/bearing';
import { gapBetween } from '../../geometry/contact';
import { toWorld } from '../../geometry/pose';
import { solidOf } from '../../geometry/solid';
import { mapVec3, multiply, subtract, type Vec3 } from '../../geometry/vec3';
import type { Draft } from '../../project/edit';
import { sameValue } from '../../project/equality';
import { numberedId, sortedById } from '../../project/ids';
import { mirroredInX, moduleHulls } from '../../project/moduleParts';
import { quote } from '../../project/names';
import { nameIn, type Project } from '../../project/project';
import {
  SMALLEST_SIZE,
  type Model,
  type Module,
  type PartFields,
  type Placement,
} from '../../project/schema';
import { namesListed } from '../gltf/sceneNodes';
import type { ModelSummary } from '../summary';
import { assemble } from './assembly';
import { debrisShapeOf } from './debrisShapeEdits';
import { isTurned, matchModules, matchPlacements } from './matching';
import { moduleIdsOf, modulesOf, newModule, newPlacement } from './modules';
import { carried, placeNodes, type Datum } from './placeNodes';
import { terrainMisfits } from './terrainMisfits';

/** Keeps whatever stretch the designer gave it. */
function resized(size: Vec3, from: Vec3, to: Vec3): Vec3 {
  return tidied(mapVec3(size, (extent, i) => Math.max(SMALLEST_SIZE, (extent * to[i]) / from[i])));
}

/** With its pivot where it was. */
function reshaped<Fields extends PartFields>(part: Fields, from: Module, to: Module): Fields {
  const size = resized(part.size, from.size, to.size);
  const shift = subtract(multiply(from.pivot, part.size), multiply(to.pivot, size));
  const position = tidied(toWorld(solidOf(part), part.mirrored ? mirroredInX(shift) : shift));
  return { ...part, size, position, hulls: moduleHulls(part, { get: () => to }) };
}

function reloadModules(draft: Draft, model: Model, summary: ModelSummary): void {
  const before = draft.project;
  const found = summary.modules.map((one) => newModule(model, one));
  const matches = matchModules(modulesOf(before, model.id), found, summary.placements);
  for (const [{ id }, { node, size, pivot, hulls }] of matches)
    draft.update('modules', id, { node, size, pivot, hulls });
  const matched = new Set(matches.values());
  for (const module of found.filter((one) => !matched.has(one))) {
    const id = numberedId(module.id, (free) => draft.project.modules.has(free));
    draft.put('modules', id, { ...module, id });
  }
  const following = <Fields extends PartFields>(part: Fields): Fields => {
    const [from, to] = [before, draft.project].map(({ modules }) => modules.get(part.module ?? ''));
    return from && to && from !== to ? reshaped(part, from, to) : part;
  };
  for (const [id, part] of before.parts) draft.put('parts', id, following(part));
  for (const [id, { parts }] of before.prefabs)
    draft.update('prefabs', id, { parts: parts.map(following) });
  for (const [id, shape] of before.debrisShapes) {
    const module = draft.project.modules.get(shape.module ?? '');
    if (module?.model === model.id) draft.put('debrisShapes', id, debrisShapeOf(id, module));
  }
}

/** Parts follow their nodes, and new nodes become parts. Those that the designer deleted stay so. */
function reloadNodes(draft: Draft, before: Project, model: Model, summary: ModelSummary): string[] {
  const moduleIds = moduleIdsOf(draft.project, model.id);
  const found = summary.placements.map((one) => newPlacement(model, one, one.node, moduleIds));
  const matches = matchPlacements(model.placements, found);
  const known = new Map([...matches].map(([old, { node }]) => [node, old]));
  const datumOf = (placement: Placement): Datum | undefined => {
    const part = before.parts.get(placement.part);
    return part?.module === placement.module ? { part, placement } : undefined;
  };
  const kept = found.flatMap((placement) => {
    const old = known.get(placement.node);
    if (!old) return [];
    const [now, datum] = [{ ...placement, part: old.part }, datumOf(old)];
    // A mirrored part no longer says where the model is, and has kept its pivot like any other.
    if (datum && !datum.part.mirrored) {
      const hulls = moduleHulls({ ...datum.part, module: now.module }, draft.project.modules);
      const size = resized(datum.part.size, old.size, now.size);
      draft.update('parts', old.part, { ...carried(now, datum), size, module: now.module, hulls });
    }
    return now;
  });
  const datum = model.placements.map(datumOf).find(Boolean);
  const fresh = summary.placements.filter(({ node }) => !known.has(node));
  const added = datum ? placeNodes(draft, model, datum.part.buildingId, fresh, datum) : [];
  const gone = model.placements.filter((old) => !matches.has(old) && datumOf(old));
  draft.update('models', model.id, { placements: [...kept, ...added, ...gone] });
  const ids = added.map(({ part }) => part);
  return [
    ...(datum && ids.length > 0
      ? [`New parts: ${namesListed(ids)}.`, ...assemble(draft, datum.part.buildingId, ids)]
      : []),
    ...gone.map(
      ({ part }) => `The part ${quote(nameIn(before, 'parts', part))} is no longer in the model.`,
    ),
  ];
}

function partedLinks(before: Project, after: Project): string[] {
  const gapIn = ({ parts }: Project, ends: readonly string[]): number => {
    const [a, b] = ends.map((id) => parts.get(id));
    return a && b ? gapBetween(solidOf(a), solidOf(b)) : 0;
  };
  return [...before.links.values()]
    .map(({ a, b }) => [a, b])
    .filter((ends) => ends.some((id) => before.parts.get(id) !== after.parts.get(id)))
    .filter((ends) => gapIn(after, ends) > Math.max(0, gapIn(before, ends)) + TOUCHING)
    .map(
      (ends) =>
        `${ends.map((id) => quote(nameIn(after, 'parts', id))).join(' and ')} are linked, and no longer touch.`,
    )
    .sort();
}

/** Removes the modules that nothing needs any more, and gives notes on those in use that are lost or turned. */
function tidyModules(draft: Draft, before: Project, model: Model, summary: ModelSummary): string[] {
  const { parts, debrisShapes, prefabs } = draft.project;
  const present = new Set(summary.modules.map(({ node }) => node));
  const moduleIds = moduleIdsOf(draft.project, model.id);
  const users = [
    ...parts.values(),
    ...debrisShapes.values(),
    ...[...prefabs.values()].flatMap((prefab) => prefab.parts),
  ];
  return modulesOf(draft.project, model.id).flatMap((module) => {
    const [old, isLost] = [before.modules.get(module.id), !present.has(module.node)];
    const hasTurned = old !== undefined && isTurned(old, module);
    const isSpare = isLost || moduleIds.get(module.node) !== module.id;
    if (!isSpare && !hasTurned) return [];
    const ids = sortedById(users.filter((user) => user.module === module.id)).map(({ id }) => id);
    if (isSpare && ids.length === 0) draft.remove('modules', module.id);
    // A building's parts follow their nodes, and are listed one by one.
    if (ids.length === 0 || model.as === 'building' || !(isLost || hasTurned)) return [];
    const what = isLost ? 'is no longer in the model' : 'has been turned or mirrored';
    return `The mesh ${quote(module.node)} ${what}, and is used by ${namesListed(ids)}.`;
  });
}

/** Takes in a model's new geometry. Ids, links, health and scenarios stay. Gives what no longer fits. */
export function reloadModel(
  draft: Draft,
  id: string,
  summary: ModelSummary,
  scale?: number,
): string[] {
  const before = draft.project;
  draft.update('models', id, {
    stamp: summary.stamp,
    triangles: summary.triangles,
    ...(scale && { scale }),
  });
  const model = draft.project.models.get(id);
  if (!model) return [];
  if (model.as === 'scenery') {
    const old = before.models.get(id)?.triangles;
    return old && !sameValue(old, model.triangles) ? terrainMisfits(before, draft.project) : [];
  }
  reloadModules(draft, model, summary);
  const notes = model.as === 'building' ? reloadNodes(draft, before, model, summary) : [];
  return [
    ...notes,
    ...tidyModules(draft, before, model, summary),
    ...partedLinks(before, draft.project),
  ];
}
