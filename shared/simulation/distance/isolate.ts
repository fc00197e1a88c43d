import { Map as Table } from 'immutable';
import { dot, mapVec3, subtract, type Vec3 } from '../../geometry/vec3';
import { compareIds } from '../../project/ids';
import { emptyProject, linkKey, type Project } from '../../project/project';
import { buildingSchema, type Link, type Part } from '../../project/schema';
import type { SimBuilding } from '../state/parts';

const ISOLATED_ID = 'isolated';
/** Positions are rounded to micrometres, so that copies of a building come out alike. */
const STEPS_PER_METRE = 1e6;
const ID_DIGITS = 6;

/** A building on its own, with all that could set it apart from a copy of itself taken away. */
export interface IsolatedBuilding {
  readonly project: Project;
  /** The ids of the parts whose loss makes it fail from the side, the first to go first. */
  readonly victims: readonly string[];
  /** Equal for buildings that would run alike. */
  readonly key: string;
}

/** Where an isolated building's origin lies in its own project. */
export function bakeOrigin({ bounds }: SimBuilding): Vec3 {
  return [bounds.min[0], 0, bounds.min[2]];
}

/** Its parts are in the order of `building.parts`. */
export function isolate(project: Project, building: SimBuilding, side: Vec3): IsolatedBuilding {
  const origin = bakeOrigin(building);
  const ids = new Map(building.parts.map((part, i) => [part, String(i).padStart(ID_DIGITS, '0')]));
  const parts: Part[] = [];
  const links: Link[] = [];
  for (const [part, id] of ids) {
    const position = mapVec3(
      subtract(part.authored.position, origin),
      (value) => Math.round(value * STEPS_PER_METRE) / STEPS_PER_METRE + 0,
    );
    const plain = { name: undefined, color: undefined, group: undefined };
    parts.push({ ...part.authored, ...plain, id, position, buildingId: ISOLATED_ID });
    for (const { a, b, type } of part.links) {
      if (a === part) links.push({ a: id, b: ids.get(b) ?? id, type, buildingId: ISOLATED_ID });
    }
  }
  const { totalHealth, compromiseThreshold, collapseBias } = building.authored;
  const alone = buildingSchema.parse({
    id: ISOLATED_ID,
    totalHealth,
    compromiseThreshold,
    collapseBias,
  });
  const settings = { ...project.settings, impactDamageScale: 0, bodyBudget: 0 };
  const materials = [
    ...new Map(building.parts.map((part) => [part.authored.material, part.material])),
  ];

  // Low parts on that side go first, as they would to charges laid along its wall.
  const depth = ({ position }: Part): number => position[1] - dot(position, side);
  const victims = parts
    .filter((_, i) => building.parts[i].integrityCost > 0)
    .sort((a, b) => depth(a) - depth(b) || compareIds(a.id, b.id))
    .map(({ id }) => id);
  return {
    project: {
      ...emptyProject(),
      settings,
      materials: Table(materials),
      buildings: Table([[ISOLATED_ID, alone]]),
      parts: Table(parts.map((part) => [part.id, part])),
      links: Table(links.map((link) => [linkKey(link.a, link.b), link])),
    },
    victims,
    key: JSON.stringify([side, settings, materials, alone, parts, links]),
  };
}
