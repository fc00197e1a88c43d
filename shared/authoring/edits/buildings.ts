import { partsOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import type { IdSource } from '../../project/ids';
import { buildingSchema } from '../../project/schema';
import { deleteParts } from './parts';

export function addBuilding(draft: Draft, newId: IdSource, stem = 'Building'): string {
  const names = new Set([...draft.project.buildings.values()].map((building) => building.name));
  let number = 1;
  while (names.has(`${stem} ${number}`)) number++;
  const id = newId('building');
  draft.put('buildings', id, buildingSchema.parse({ id, name: `${stem} ${number}` }));
  return id;
}

export function deleteBuilding(draft: Draft, id: string): void {
  draft.remove('buildings', id);
  deleteParts(
    draft,
    partsOf(draft.project, id).map((part) => part.id),
  );
  for (const [key, link] of draft.project.links) {
    if (link.buildingId === id) draft.remove('links', key);
  }
}
