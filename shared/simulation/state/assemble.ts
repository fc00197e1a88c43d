import { unionOf } from '../../geometry/bounds';
import { linksOf, otherEnd } from '../../project/derived';
import { sortedById } from '../../project/ids';
import type { Project } from '../../project/project';
import { CONNECTION_TYPES, type Building, type Part } from '../../project/schema';
import { terrainOf } from '../../project/terrain';
import { byIndex } from './simSolid';
import { SimBuilding, SimPart, type SimLink } from './parts';

/** The project's buildings and parts as a run holds them: in id order, whatever the file's. */
export interface Town {
  readonly buildings: readonly SimBuilding[];
  readonly parts: readonly SimPart[];
  readonly partsById: ReadonlyMap<string, SimPart>;
}

function rankOf({ type }: SimLink): number {
  return CONNECTION_TYPES.indexOf(type);
}

/** Makes the part's links to later parts. A pair that is linked twice keeps its strongest type. */
function linkOnward(project: Project, part: SimPart, partsById: Town['partsById']): void {
  const onward: SimLink[] = [];
  for (const { link } of linksOf(project, part.id)) {
    const other = partsById.get(otherEnd(link, part.id));
    if (other && other.index > part.index && other.building === part.building)
      onward.push({ a: part, b: other, type: link.type, broken: false });
  }
  onward.sort((x, y) => byIndex(x.b, y.b) || rankOf(x) - rankOf(y));
  for (const link of onward) {
    if (part.links.at(-1)?.b === link.b) continue;
    part.links.push(link);
    link.b.links.push(link);
  }
}

/** One building by itself, for questions about it as built. */
export function assembleBuilding(
  project: Project,
  authored: Building,
  parts: readonly Part[],
): SimBuilding {
  const building = new SimBuilding(0, authored);
  sortedById(parts).forEach((part, i) =>
    building.parts.push(new SimPart(i, part, building, project)),
  );
  const partsById = new Map(building.parts.map((part) => [part.id, part]));
  for (const part of building.parts) linkOnward(project, part, partsById);
  return building;
}

export function assembleTown(project: Project): Town {
  const buildings = sortedById(project.buildings.values()).map(
    (authored, index) => new SimBuilding(index, authored, terrainOf(project)),
  );
  const buildingsById = new Map(buildings.map((building) => [building.authored.id, building]));
  const parts = sortedById(project.parts.values()).map((authored, index) => {
    const building = buildingsById.get(authored.buildingId);
    if (!building) {
      throw new Error(`Part "${authored.id}": there is no building "${authored.buildingId}".`);
    }
    const part = new SimPart(index, authored, building, project);
    building.parts.push(part);
    return part;
  });
  const partsById = new Map(parts.map((part) => [part.id, part]));
  for (const part of parts) linkOnward(project, part, partsById);

  for (const building of buildings) {
    building.bounds = unionOf(building.parts.map((part) => part.bounds));
  }
  return { buildings, parts, partsById };
}
