import { Map as Table } from 'immutable';
import { centreOf, unionOf } from '../../geometry/bounds';
import { contactBetween } from '../../geometry/contact';
import { atan2Degrees, tidy } from '../../geometry/exactMath';
import { rotate } from '../../geometry/quat';
import { boundsOf, solidOf } from '../../geometry/solid';
import { AXES, dot, scale, ZERO, type Vec3 } from '../../geometry/vec3';
import { partsOf } from '../../project/derived';
import { Draft } from '../../project/edit';
import { compareIds, sortedById, type IdSource } from '../../project/ids';
import { displayName, emptyProject, linkKey, type Project } from '../../project/project';
import { buildingSchema, copySchema, type Copy, type Prefab } from '../../project/schema';
import { bearOnEachOther, TOUCHING } from '../linking/bearing';
import { clipOf } from './clip';
import { nameStem, partNamer } from './naming';
import { partsById, updateParts } from './parts';
import { isWall, runOf } from './slabs';
import { moveParts, tidied } from './transform';

/** The middle of the clip's underside. */
function footOf(clip: Project): Vec3 {
  const bounds = unionOf([...clip.parts.values()].map(boundsOf));
  const [x, , z] = centreOf(bounds);
  return [x, bounds.min[1], z];
}

/** The clip moved so that the middle of its underside is at the origin. */
export function standingOnOrigin(clip: Project): Project {
  const draft = new Draft(clip);
  moveParts(draft, clip.parts.keys(), scale(footOf(clip), -1));
  return draft.project;
}

/** The way that the parts look out, if they hang on the face of a wall. */
function facingOf(project: Project, ids: ReadonlySet<string>): number | undefined {
  const parts = sortedById(partsById(project, ids));
  const walls = partsOf(project, parts[0].buildingId).filter(
    (one) => isWall(one) && !ids.has(one.id),
  );
  for (const wall of sortedById(walls)) {
    for (const part of parts.filter((one) => !isWall(one) && bearOnEachOther(wall, one))) {
      const [x, y, z] = contactBetween(solidOf(wall), solidOf(part), TOUCHING)?.normal ?? ZERO;
      const outward = rotate(solidOf(wall).rotation, AXES[2 - runOf(wall)]);
      if (Math.abs(dot(outward, [x, y, z])) > 0.99) return tidy(atan2Degrees(x, z));
    }
  }
  return undefined;
}

/** A copy whose parts and joints have the prefab's own ids. */
function ownCopy({ parts, joints }: Pick<Prefab, 'parts' | 'joints'>, id: string, at: Vec3): Copy {
  const twice = (item: { id: string }): string[] => [item.id, item.id];
  return copySchema.parse({ id, position: at, parts: parts.map(twice), joints: joints.map(twice) });
}

/** The copies that these parts belong to stop following their prefabs. Their parts stay as they are. */
export function makeUnique(draft: Draft, ids: ReadonlySet<string>): void {
  for (const { id, copies } of draft.project.prefabs.values()) {
    const kept = copies.filter(({ parts }) => !parts.some(([, part]) => ids.has(part)));
    if (kept.length < copies.length) draft.update('prefabs', id, { copies: kept });
  }
}

/** The parts become the new prefab's first copy, and a group if there are several. */
export function savePrefab(
  draft: Draft,
  ids: ReadonlySet<string>,
  name: string,
  newId: IdSource,
): void {
  makeUnique(draft, ids);
  const inPlace = clipOf(draft.project, ids);
  const clip = standingOnOrigin(inPlace);
  const id = newId('prefab');
  const contents = {
    parts: sortedById(clip.parts.values()).map(({ buildingId, ...part }) => part),
    links: [...clip.links]
      .sort(([a], [b]) => compareIds(a, b))
      .map(([, { buildingId, ...link }]) => link),
    joints: sortedById(clip.joints.values()),
    keptApart: sortedById(clip.buildings.values())
      .flatMap(({ keptApart }) => keptApart)
      .filter(([a, b]) => ids.has(a) && ids.has(b)),
  };
  const copies = [ownCopy(contents, newId('copy'), tidied(footOf(inPlace)))];
  draft.put('prefabs', id, { id, name, ...contents, facing: facingOf(draft.project, ids), copies });
  const group = partNamer(draft.project, 'group')(nameStem(name));
  if (ids.size > 1) updateParts(draft, ids, () => ({ group }));
}

/** The prefab's contents in the form that `paste` takes. What is pasted is not linked to it. */
export function clipOfPrefab({ id, parts, links, joints, keptApart }: Prefab): Project {
  return {
    ...emptyProject(),
    buildings: Table([[id, buildingSchema.parse({ id, keptApart })]]),
    parts: Table(parts.map((part) => [part.id, { ...part, buildingId: id }])),
    links: Table(links.map((link) => [linkKey(link.a, link.b), { ...link, buildingId: id }])),
    joints: Table(joints.map((joint) => [joint.id, joint])),
  };
}

/** For pasting a copy that follows the prefab. A project that lacks the prefab gets it too. */
export function clipOfCopy(prefab: Prefab): Project {
  const clip = clipOfPrefab(prefab);
  const group = prefab.parts.length > 1 ? displayName(prefab) : undefined;
  return {
    ...clip,
    parts: clip.parts.map((part) => ({ ...part, group, hidden: false, locked: false })),
    prefabs: Table([[prefab.id, { ...prefab, copies: [ownCopy(prefab, prefab.id, ZERO)] }]]),
  };
}
