import { volumeOf } from '../geometry/shapes';
import type { Project } from './project';
import type { Link, Part } from './schema';
import { tableIndex } from './tableIndex';

export type Role = 'frame' | 'panel' | 'fitting';

const DEFAULT_INTEGRITY_COST: Record<Role, number> = { frame: 8, panel: 4, fitting: 0 };

export interface KeyedLink {
  readonly key: string;
  readonly link: Link;
}

const linksByPart = tableIndex<Link, KeyedLink>(
  ({ a, b }) => (a === b ? [a] : [a, b]),
  (link, key) => ({ key, link }),
  ({ key }) => key,
);

/** Every link that names the part, in no useful order. */
export function linksOf(project: Project, partId: string): readonly KeyedLink[] {
  return linksByPart(project.links, partId);
}

/** Looks parts up by one of their values. A part for which `headingOf` gives none is left out. */
export function partIndex(
  headingOf: (part: Part) => string | undefined,
): (project: Project, heading: string) => readonly Part[] {
  function headingsOf(part: Part): string[] {
    const heading = headingOf(part);
    return heading === undefined ? [] : [heading];
  }
  const lookUp = tableIndex(
    headingsOf,
    (part) => part,
    ({ id }) => id,
  );
  return ({ parts }, heading) => lookUp(parts, heading);
}

const partsByBuilding = partIndex(({ buildingId }) => buildingId);
export const partsInGroup = partIndex(({ group }) => group);

export function otherEnd(link: Link, partId: string): string {
  return link.a === partId ? link.b : link.a;
}

export function roleOf(project: Project, partId: string): Role {
  const links = linksOf(project, partId);
  if (links.some(({ link }) => link.type === 'STRUCTURAL')) return 'frame';
  return links.some(({ link }) => link.type === 'SURFACE') ? 'panel' : 'fitting';
}

export function integrityCostOf(project: Project, part: Part): number {
  return part.integrityCost ?? DEFAULT_INTEGRITY_COST[roleOf(project, part.id)];
}

/** Kilograms. NaN if the part names a material that the project lacks, which is an error. */
export function massOf(project: Project, part: Part): number {
  return part.mass ?? (project.materials.get(part.material)?.density ?? NaN) * volumeOf(part);
}

export const TABLE_OF_SLOT = { debris: 'debrisConfigs', burnable: 'burnables' } as const;
export type ResourceSlot = keyof typeof TABLE_OF_SLOT;

/** The id of a material's debris config or burnable, or null if it has none. */
export function resourceIdOf(
  project: Project,
  materialId: string,
  slot: ResourceSlot,
): string | null {
  const named = project.materials.get(materialId)?.[slot];
  if (named !== undefined) return named;
  return project[TABLE_OF_SLOT[slot]].has(materialId) ? materialId : null;
}

export function partsOf(project: Project, buildingId: string): Part[] {
  return [...partsByBuilding(project, buildingId)];
}

export function canOpen(part: Part): boolean {
  const kind = part.kind?.toLowerCase();
  return kind === 'door' || kind === 'window';
}
