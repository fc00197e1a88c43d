import { Map as Table } from 'immutable';
import { centreOf, unionOf } from '../../geometry/bounds';
import { boundsOf } from '../../geometry/solid';
import { Draft } from '../../project/edit';
import { compareIds, sortedById, type IdSource } from '../../project/ids';
import { emptyProject, linkKey, type Project } from '../../project/project';
import { buildingSchema } from '../../project/schema';
import type { Prefab } from '../../project/schema/prefab';
import { clipOf } from './clip';
import { moveParts } from './transform';

/** The clip moved so that the middle of its underside is at the origin. */
export function standingOnOrigin(clip: Project): Project {
  const bounds = unionOf([...clip.parts.values()].map(boundsOf));
  const [x, , z] = centreOf(bounds);
  const draft = new Draft(clip);
  moveParts(draft, clip.parts.keys(), [-x, -bounds.min[1], -z]);
  return draft.project;
}

export function savePrefab(
  draft: Draft,
  ids: ReadonlySet<string>,
  name: string,
  newId: IdSource,
): void {
  const clip = standingOnOrigin(clipOf(draft.project, ids));
  const id = newId('prefab');
  draft.put('prefabs', id, {
    id,
    name,
    parts: sortedById(clip.parts.values()).map(({ buildingId, ...part }) => part),
    links: [...clip.links]
      .sort(([a], [b]) => compareIds(a, b))
      .map(([, { buildingId, ...link }]) => link),
    joints: sortedById(clip.joints.values()),
  });
}

/** The prefab in the form that `paste` takes. */
export function clipOfPrefab({ id, parts, links, joints }: Prefab): Project {
  return {
    ...emptyProject(),
    buildings: Table([[id, buildingSchema.parse({ id })]]),
    parts: Table(parts.map((part) => [part.id, { ...part, buildingId: id }])),
    links: Table(links.map((link) => [linkKey(link.a, link.b), { ...link, buildingId: id }])),
    joints: Table(joints.map((joint) => [joint.id, joint])),
  };
}
