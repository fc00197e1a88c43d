import { integrityCostOf } from '../../project/derived';
import { Draft } from '../../project/edit';
import type { IdSource } from '../../project/ids';
import { LIMITS } from '../../project/schema/limits';
import { emptyProject, linkKey, type Project } from '../../project/project';
import { partSchema, type Part } from '../../project/schema';
import { terrainOf } from '../../project/terrain';
import { addBuilding } from '../edits/buildings';
import { partNamer } from '../edits/naming';
import { linksByContact } from '../linking/proposeLinks';
import { fitToTerrain } from './fitToTerrain';
import type { Sketch, SketchedPart } from './sketch';
import { suitableTotalHealth } from './totalHealth';

/** Adds the sketched parts to a building, named and linked to each other. */
export function addSketch(
  draft: Draft,
  sketch: { readonly parts: readonly SketchedPart[] },
  buildingId: string,
  newId: IdSource,
): Part[] {
  const nameFor = partNamer(draft.project);
  const parts = sketch.parts.map(({ label, ...fields }): Part => {
    const id = newId(label.toLowerCase().replaceAll(' ', '-'));
    return { ...partSchema.parse({ ...fields, id, name: nameFor(label) }), buildingId };
  });
  for (const part of parts) draft.put('parts', part.id, part);
  for (const link of linksByContact(parts, parts)) {
    draft.put('links', linkKey(link.a, link.b), link);
  }
  return parts;
}

/** The sketched parts, linked to each other, in the form that `paste` takes. */
export function clipOfSketch(sketch: Sketch): Project {
  const draft = new Draft(emptyProject());
  let count = 0;
  // Padded, so that the order of the ids is the order of drawing.
  const newId = (stem: string): string => `${String(++count).padStart(3, '0')}-${stem}`;
  addSketch(draft, sketch, addBuilding(draft, newId), newId);
  return draft.project;
}

/** Makes a new building of the sketch, with a total health that suits its size, and gives its id. For `sinking`, see `fitToTerrain`. */
export function addAsBuilding(
  draft: Draft,
  sketch: Sketch,
  name: string,
  newId: IdSource,
  sinking = 0,
): string {
  const buildingId = addBuilding(draft, newId, name);
  const fitted = fitToTerrain(sketch.parts, terrainOf(draft.project), sinking);
  const parts = addSketch(draft, { parts: fitted }, buildingId, newId);
  if (draft.project.parts.size > LIMITS.parts || draft.project.links.size > LIMITS.links) {
    throw new RangeError(
      `This would take the project past ${LIMITS.parts} parts or ${LIMITS.links} links.`,
    );
  }
  const costs = parts.reduce((sum, part) => sum + integrityCostOf(draft.project, part), 0);
  draft.update('buildings', buildingId, { totalHealth: suitableTotalHealth(costs) });
  return buildingId;
}
