import { formatLength } from '../../authoring/checks/wording';
import { moveParts } from '../../authoring/edits/transform';
import { indexParts, touchesTerrain, TOUCHING } from '../../authoring/linking/bearing';
import { proposeLinks, suggestedLink } from '../../authoring/linking/proposeLinks';
import { suggestedRole } from '../../authoring/linking/suggestedType';
import { expand } from '../../geometry/bounds';
import { gapBetween } from '../../geometry/contact';
import { boundsOf, solidOf, worldVertices } from '../../geometry/solid';
import { DOWN } from '../../geometry/vec3';
import { linksOf, otherEnd, partsOf, roleOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { compareIds, sortedById } from '../../project/ids';
import { counted } from '../../project/names';
import { linkKey, type Project } from '../../project/project';
import type { Link, Part } from '../../project/schema';
import { terrainOf } from '../../project/terrain';
import { namesListed } from '../gltf/sceneNodes';

/** Metres. Artists leave gaps that nobody sees, and a part that nothing holds is linked across one this wide. */
const WIDEST_GAP = 0.25;

function putLink(draft: Draft, link: Link): void {
  draft.put('links', linkKey(link.a, link.b), link);
}

/** The parts with a way to the ground, by the simulation's rule. */
function heldIn(project: Project, parts: readonly Part[]): Set<string> {
  const held = new Set(parts.filter(({ grounded }) => grounded).map(({ id }) => id));
  for (const holder of held) {
    for (const { link } of linksOf(project, holder)) {
      const part = otherEnd(link, holder);
      if (link.type !== 'WEAK' || roleOf(project, part) === 'fitting') held.add(part);
    }
  }
  return held;
}

/** Links what is not held to the nearest that is, the narrowest gaps first. Gives how many links that took. */
function closeGaps(draft: Draft, buildingId: string, added: ReadonlySet<string>): number {
  const parts = sortedById(partsOf(draft.project, buildingId));
  const index = indexParts(parts);
  let held = heldIn(draft.project, parts);
  const gaps = parts
    .filter(({ id }) => added.has(id) && !held.has(id))
    .flatMap((part) =>
      index
        .query(expand(boundsOf(part), WIDEST_GAP))
        .filter((other) => other !== part)
        .map((other) => ({ part, other, gap: gapBetween(solidOf(part), solidOf(other)) })),
    )
    .filter(({ gap }) => gap <= WIDEST_GAP)
    .sort((a, b) => a.gap - b.gap || compareIds(a.other.id, b.other.id));
  let count = 0;
  for (;;) {
    const open = gaps.filter(({ part, other }) => !held.has(part.id) && held.has(other.id));
    const nearest = open.find(({ other }) => suggestedRole(other) !== 'fitting') ?? open.at(0);
    if (!nearest) return count;
    // Every seat of the same kind is taken together, or a roof would hang from one wall, and three walls from the fourth.
    const isAlike = (part: Part, other: Part): boolean =>
      part === nearest.part || ![part, other].some((one) => suggestedRole(one) === 'fitting');
    const seats = open.filter(
      ({ part, other, gap }) => isAlike(part, other) && gap <= Math.max(0, nearest.gap) + TOUCHING,
    );
    for (const { part, other } of seats) {
      const link = suggestedLink(part, other);
      const needsMore =
        part === nearest.part &&
        other === nearest.other &&
        link.type === 'WEAK' &&
        roleOf(draft.project, part.id) !== 'fitting';
      putLink(draft, needsMore ? { ...link, type: 'SURFACE' } : link);
    }
    count += seats.length;
    const before = held.size;
    held = heldIn(draft.project, parts);
    if (held.size <= before) gaps.splice(gaps.indexOf(nearest), 1);
  }
}

/** Metres that the parts would fall as one. It is 0 if one is on the terrain, or all are over the void. */
function heightAboveTerrain(project: Project, parts: readonly Part[]): number {
  if (parts.some((part) => touchesTerrain(project, part))) return 0;
  const height = parts
    .flatMap((part) => worldVertices(solidOf(part)))
    .reduce(
      (least, corner) =>
        Math.min(least, terrainOf(project).raycast(corner, DOWN)?.reach ?? Infinity),
      Infinity,
    );
  return height === Infinity ? 0 : height;
}

/** Lowers a building that has no anchors onto the terrain. False if there was no need. */
export function lowerBuilding(draft: Draft, buildingId: string): boolean {
  const parts = partsOf(draft.project, buildingId);
  const height = parts.some(({ grounded }) => grounded)
    ? 0
    : heightAboveTerrain(draft.project, parts);
  if (height > 0)
    moveParts(
      draft,
      parts.map(({ id }) => id),
      [0, -height, 0],
    );
  return height > 0;
}

function unanchoredNote(project: Project, buildingId: string): string {
  const height = heightAboveTerrain(project, partsOf(project, buildingId));
  return height > 0
    ? `It is ${formatLength(height)} above the ground, so nothing is anchored and it will fall. Import it with "Lower onto the ground" (--lower), or use the fix in Problems.`
    : 'Nothing stands on the ground or on scenery, so nothing is anchored.';
}

/** Anchors and links new parts of one building, and gives notes on what it had to bridge or could not. */
export function assemble(draft: Draft, buildingId: string, ids: readonly string[]): string[] {
  const partsNow = (): Part[] => ids.flatMap((id) => draft.project.parts.get(id) ?? []);
  const onTerrain = partsNow().filter((part) => touchesTerrain(draft.project, part));
  const anchor = (some: readonly Part[]): void =>
    some.forEach(({ id }) => draft.update('parts', id, { grounded: true }));
  anchor(onTerrain.filter((part) => suggestedRole(part) !== 'fitting'));
  for (const link of proposeLinks(draft.project, ids)) putLink(draft, link);
  // A door that reaches the ground falls with its wall, so a fitting is anchored only if nothing holds it.
  const linked = heldIn(draft.project, partsOf(draft.project, buildingId));
  anchor(onTerrain.filter(({ id }) => !linked.has(id)));
  const bridged = closeGaps(draft, buildingId, new Set(ids));
  const held = heldIn(draft.project, partsOf(draft.project, buildingId));
  if (held.size === 0) return [unanchoredNote(draft.project, buildingId)];
  const floating = ids.filter((id) => !held.has(id));
  return [
    ...(bridged > 0 ? [`${counted(bridged, 'link')} had to bridge a gap or an edge.`] : []),
    ...(floating.length > 0 ? [`Nothing holds ${namesListed(floating)}.`] : []),
  ];
}
