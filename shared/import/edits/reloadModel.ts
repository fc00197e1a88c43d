import { tidied } from '../../authoring/edits/transform';
import { TOUCHING } from '../../authoring/linking/bearing';
import { gapBetween } from '../../geometry/contact';
import { toWorld } from '../../geometry/pose';
import { solidOf } from '../../geometry/solid';
import { mapVec3, multiply, subtract, type Vec3 } from '../../geometry/vec3';
import type { Draft } from '../../project/edit';
import { sortedById } from '../../project/ids';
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
import { modulesOf, newModule, newPlacement } from './modules';
import { carried, placeNodes, type Datum } from './placeNodes';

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
  for (const found of summary.modules) {
    const { id, size, pivot, hulls, ...guessed } = newModule(model, found);
    draft.put('modules', id, { ...(before.modules.get(id) ?? guessed), id, size, pivot, hulls });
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
  const known = new Map(model.placements.map((placement) => [placement.node, placement]));
  const datumOf = (placement: Placement): Datum | undefined => {
    const part = before.parts.get(placement.part);
    return part?.module === placement.module ? { part, placement } : undefined;
  };
  const kept = summary.placements.flatMap((found) => {
    const old = known.get(found.node);
    if (!old) return [];
    const [now, datum] = [newPlacement(model, found, old.part), datumOf(old)];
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
  const present = new Set(summary.placements.map(({ node }) => node));
  const gone = model.placements.filter(
    (placement) => !present.has(placement.node) && datumOf(placement),
  );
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
  reloadModules(draft, model, summary);
  const notes = model.as === 'building' ? reloadNodes(draft, before, model, summary) : [];
  const present = new Set(summary.modules.map(({ node }) => node));
  const users = [
    ...draft.project.parts.values(),
    ...draft.project.debrisShapes.values(),
    ...[...draft.project.prefabs.values()].flatMap(({ parts }) => parts),
  ];
  for (const module of modulesOf(draft.project, id).filter(({ node }) => !present.has(node))) {
    const ids = sortedById(users.filter((user) => user.module === module.id)).map(
      (user) => user.id,
    );
    if (ids.length === 0) draft.remove('modules', module.id);
    else if (model.as !== 'building')
      notes.push(
        `The mesh ${quote(module.node)} is no longer in the model, and is used by ${namesListed(ids)}.`,
      );
  }
  return [...notes, ...partedLinks(before, draft.project)];
}
