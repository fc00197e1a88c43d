import { tidy } from '../../../../shared/geometry/exactMath';
import { mapVec3, type Vec3 } from '../../../../shared/geometry/vec3';
import type { Draft } from '../../../../shared/project/edit';
import type { IdSource } from '../../../../shared/project/ids';
import { playerStarts } from '../../../../shared/project/playerStart';
import { markerSchema, windZoneSchema, type Marker } from '../../../../shared/project/schema/site';
import type { Editor } from '../../../editor';
import { capitalised } from '../../../ui';
import { siteState, type SiteRef } from './siteStore';

export const SITE_NOUNS = { windZones: 'wind zone', markers: 'marker' } as const;

/** A fresh id, and the first name such as "Guard 2" that is free. */
function identity(
  { project }: Draft,
  newId: IdSource,
  table: SiteRef['table'],
  noun: string,
): { id: string; name: string } {
  const names = new Set([...project[table].values()].map(({ name }) => name));
  let number = 1;
  while (names.has(`${capitalised(noun)} ${number}`)) number++;
  const id = newId(noun.replace(' ', '-'));
  return { id, name: `${capitalised(noun)} ${number}` };
}

/** A level has one player start, so placing it again moves it. */
export function addMarker(
  draft: Draft,
  newId: IdSource,
  kind: Marker['kind'],
  feet: Vec3,
  facing: number,
): SiteRef {
  const position = mapVec3(feet, tidy);
  const start = kind === 'player' ? playerStarts(draft.project).at(0) : undefined;
  if (start) {
    draft.update('markers', start.id, { position, facing });
    return { table: 'markers', id: start.id };
  }
  const marker = markerSchema.parse({
    ...identity(draft, newId, 'markers', kind),
    kind,
    position,
    facing,
  });
  draft.put('markers', marker.id, marker);
  return { table: 'markers', id: marker.id };
}

export function addWindZone(draft: Draft, newId: IdSource, centre: Vec3, size: Vec3): SiteRef {
  const zone = windZoneSchema.parse({
    ...identity(draft, newId, 'windZones', 'wind zone'),
    position: mapVec3(centre, tidy),
    size: mapVec3(size, tidy),
  });
  draft.put('windZones', zone.id, zone);
  return { table: 'windZones', id: zone.id };
}

export function deleteSite(editor: Editor, { table, id }: SiteRef): void {
  editor.edit(`Delete ${SITE_NOUNS[table]}`, (draft) => draft.remove(table, id));
  siteState(editor).setState({ selected: null });
}
