import { tidy } from '../../../../shared/geometry/exactMath';
import { mapVec3, type Vec3 } from '../../../../shared/geometry/vec3';
import type { Draft } from '../../../../shared/project/edit';
import { randomIds } from '../../../../shared/project/ids';
import { markerSchema, windZoneSchema, type Marker } from '../../../../shared/project/schema/site';
import { edit } from '../../../stores/document';
import { capitalised } from '../../../wording';
import { useSite, type SiteRef } from './siteStore';

export const SITE_NOUNS = { windZones: 'wind zone', markers: 'marker' } as const;

/** A fresh id, and the first name such as "Guard 2" that is free. */
function identity(
  { project }: Draft,
  table: SiteRef['table'],
  noun: string,
): { id: string; name: string } {
  const names = new Set([...project[table].values()].map(({ name }) => name));
  let number = 1;
  while (names.has(`${capitalised(noun)} ${number}`)) number++;
  const id = randomIds(Math.random, (taken) => project[table].has(taken))(noun.replace(' ', '-'));
  return { id, name: `${capitalised(noun)} ${number}` };
}

export function addMarker(draft: Draft, kind: Marker['kind'], feet: Vec3, facing: number): SiteRef {
  const position = mapVec3(feet, tidy);
  const marker = markerSchema.parse({
    ...identity(draft, 'markers', kind),
    kind,
    position,
    facing,
  });
  draft.put('markers', marker.id, marker);
  return { table: 'markers', id: marker.id };
}

export function addWindZone(draft: Draft, centre: Vec3, size: Vec3): SiteRef {
  const zone = windZoneSchema.parse({
    ...identity(draft, 'windZones', 'wind zone'),
    position: mapVec3(centre, tidy),
    size: mapVec3(size, tidy),
  });
  draft.put('windZones', zone.id, zone);
  return { table: 'windZones', id: zone.id };
}

export function deleteSite({ table, id }: SiteRef): void {
  edit(`Delete ${SITE_NOUNS[table]}`, (draft) => draft.remove(table, id));
  useSite.setState({ selected: null });
}
