import { tidied } from '../../authoring/edits/transform';
import { rotate } from '../../geometry/quat';
import { boundsOf, contains, solidOf } from '../../geometry/solid';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { addScaled, AXES, type Vec3 } from '../../geometry/vec3';
import { integrityCostOf } from '../../project/derived';
import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import type { Part } from '../../project/schema';
import type { Objective } from '../../project/schema/mission';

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

/** Just off the broadest face that is in the open. */
function placeAgainst(part: Part, index: SpatialIndex<Part>): Vec3 {
  const { rotation } = solidOf(part);
  const places = [0, 1, 2]
    .sort((a, b) => part.size[a] - part.size[b])
    .flatMap((axis) =>
      [1, -1].map((side) => {
        const reach = side * (part.size[axis] / 2 + CLEARANCE);
        return tidied(addScaled(part.position, rotate(rotation, AXES[axis]), reach));
      }),
    );
  const isOpen = (place: Vec3): boolean =>
    place[1] > 0 &&
    !index.query({ min: place, max: place }).some((other) => contains(solidOf(other), place));
  return places.find(isOpen) ?? places[0];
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
export function spotsFor(project: Project, objectives: readonly Objective[]): Spot[] {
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
  const parts = sortedById(project.parts.values())
    .filter(({ buildingId }) => buildings.has(buildingId))
    .sort((a, b) => importance(b) - importance(a));
  const index = new SpatialIndex<Part>();
  for (const part of parts) index.set(part, boundsOf(part));

  let cells = byCell(parts, FINEST_SPACING);
  for (let spacing = FINEST_SPACING; cells.length > MOST_SPOTS; spacing *= 1.15) {
    cells = byCell(parts, spacing);
  }
  return cells.map((cell) => ({
    position: placeAgainst(cell[0], index),
    parts: cell.map(({ id }) => id),
  }));
}
