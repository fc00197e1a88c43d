import type { Draft } from '../../project/edit';
import type { IdSource } from '../../project/ids';
import { linkKey } from '../../project/project';
import { partSchema, type Part } from '../../project/schema';
import { partNamer } from '../edits/naming';
import { linksByContact } from '../linking/proposeLinks';
import type { Sketch } from './sketch';

/** Adds the sketched parts to a building, named and linked to each other. */
export function addSketch(
  draft: Draft,
  sketch: Sketch,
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
