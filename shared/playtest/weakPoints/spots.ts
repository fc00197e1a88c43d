import { tidied } from '../../authoring/edits/transform';
import { unionOf } from '../../geometry/bounds';
import { rotate } from '../../geometry/quat';
import { boundsOf, contains, nearestPoint, solidOf } from '../../geometry/solid';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { addScaled, AXES, distance, normalize, subtract, type Vec3 } from '../../geometry/vec3';
import { integrityCostOf } from '../../project/derived';
import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import type { Part } from '../../project/schema';
import type { Objective } from '../../project/schema/mission';
import { Reach } from './reach';

/** A place where a player could put a charge. */
export interface Spot {
  readonly position: Vec3;
  /** The part that it is against, and then the others that it speaks for. */
  readonly parts: readonly string[];
}

/** Metres. */
const CLEARANCE = 0.05;
const FINEST_SPACING = 0.5;
const MOST_SPOTS = 80;

function namedParts(objective: Objective): readonly string[] {
  if (objective.type === 'sever') return [objective.a, objective.b];
  return objective.type === 'destroy' ? objective.parts : [];
}

/** Just off the middle of each face, the broadest first. */
function placesAgainst(part: Part): Vec3[] {
  const { rotation } = solidOf(part);
  return [0, 1, 2]
    .sort((a, b) => part.size[a] - part.size[b])
    .flatMap((axis) =>
      [1, -1].map((side) => {
        const reach = side * (part.size[axis] / 2 + CLEARANCE);
        return tidied(addScaled(part.position, rotate(rotation, AXES[axis]), reach));
      }),
    );
}

function openPlace(part: Part, index: SpatialIndex<Part>): Vec3 {
  const places = placesAgainst(part);
  const isOpen = (place: Vec3): boolean =>
    place[1] > 0 &&
    !index.query({ min: place, max: place }).some((other) => contains(solidOf(other), place));
  return places.find(isOpen) ?? places[0];
}

/** The middle of a face if that can be reached, or else whatever of the part can be. */
function reachedPlace(part: Part, reach: Reach): Vec3 | undefined {
  const solid = solidOf(part);
  const eyes = reach
    .eyesNear(boundsOf(part))
    .sort((a, b) => distance(a, part.position) - distance(b, part.position));
  const middle = placesAgainst(part).find((place) =>
    eyes.some((eye) => reach.canTouch(eye, place)),
  );
  if (middle) return middle;
  for (const eye of eyes) {
    const nearest = nearestPoint(solid, eye);
    const place = tidied(addScaled(nearest, normalize(subtract(eye, nearest)), CLEARANCE));
    if (reach.canTouch(eye, place)) return place;
  }
  return undefined;
}

/** Those of the parts that a player on foot can put a charge against, and where. */
function reachedPlaces(project: Project, parts: readonly Part[]): Map<Part, Vec3> {
  const places = new Map<Part, Vec3>();
  for (const building of new Set(parts.map(({ buildingId }) => buildingId))) {
    const own = parts.filter(({ buildingId }) => buildingId === building);
    const reach = new Reach(project, unionOf(own.map(boundsOf)));
    for (const part of own) {
      const place = reachedPlace(part, reach);
      if (place) places.set(part, place);
    }
  }
  return places;
}

function byCell(parts: readonly Part[], spacing: number): Part[][] {
  const cells = new Map<string, Part[]>();
  for (const part of parts) {
    const key = part.position.map((value) => Math.floor(value / spacing)).join();
    const cell = cells.get(key);
    if (cell) cell.push(part);
    else cells.set(key, [part]);
  }
  return [...cells.values()];
}

/** Spots all over the buildings that the objectives are about, as close as their number allows. */
export function spotsFor(
  project: Project,
  objectives: readonly Objective[],
  reachable: boolean,
): Spot[] {
  const goals = objectives.filter(({ type }) => type !== 'protect');
  const named = new Set(goals.flatMap(namedParts));
  const buildings = new Set([
    ...goals.flatMap((goal) =>
      goal.type === 'collapse' || goal.type === 'burn' ? goal.building : [],
    ),
    ...[...named].map((id) => project.parts.get(id)?.buildingId),
  ]);
  const importance = (part: Part): number =>
    named.has(part.id) ? Number.MAX_VALUE : integrityCostOf(project, part);
  const all = sortedById(project.parts.values())
    .filter(({ buildingId }) => buildings.has(buildingId))
    .sort((a, b) => importance(b) - importance(a));
  const index = new SpatialIndex<Part>();
  for (const part of all) index.set(part, boundsOf(part));
  const reached = reachable ? reachedPlaces(project, all) : null;
  const parts = reached ? all.filter((part) => reached.has(part)) : all;

  let cells = byCell(parts, FINEST_SPACING);
  for (let spacing = FINEST_SPACING; cells.length > MOST_SPOTS; spacing *= 1.15) {
    cells = byCell(parts, spacing);
  }
  return cells.map((cell) => ({
    position: reached?.get(cell[0]) ?? openPlace(cell[0], index),
    parts: cell.map(({ id }) => id),
  }));
}
