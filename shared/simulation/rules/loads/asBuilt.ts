import { scale, ZERO, type Vec3 } from '../../../geometry/vec3';
import type { Project } from '../../../project/project';
import type { Building, Gameplay, Link, Part } from '../../../project/schema';
import { assembleBuilding } from '../../state/assemble';
import { Statics } from './statics';

/** What a link's `a` exerts on its `b`, about the centre of their contact. */
export interface Load {
  /** Newtons. */
  readonly force: Vec3;
  /** Newton metres. */
  readonly moment: Vec3;
  /** Its load over its strength. */
  readonly utilisation: number;
  /** How many times its own strength it is given so that it stands; 1 for most. */
  readonly reinforcement: number;
}

export const NO_LOAD: Load = { force: ZERO, moment: ZERO, utilisation: 0, reinforcement: 1 };

/** The same load, seen from the link's other end. */
export function reversed(load: Load): Load {
  return { ...load, force: scale(load.force, -1), moment: scale(load.moment, -1) };
}

/** Gives the load on any of a building's links. Those of a pair that is linked twice are the same. */
export type LoadLookup = (link: Link) => Load;

interface Solved {
  readonly materials: Project['materials'];
  readonly gameplay: Gameplay;
  readonly records: readonly (Part | Link)[];
  readonly lookup: LoadLookup | null;
}

const lastSolved = new WeakMap<Building, Solved>();

function solve(project: Project, building: Building, parts: readonly Part[]): LoadLookup | null {
  if (!parts.every((part) => project.materials.has(part.material))) return () => NO_LOAD;
  const statics = Statics.of(assembleBuilding(project, building, parts), project.settings.gameplay);
  if (!statics) return null;
  const byEnds = new Map(parts.map((part) => [part.id, new Map<string, Load>()]));
  for (const { link, force, moment, utilisation, reinforcement } of statics.loads) {
    byEnds.get(link.a.id)?.set(link.b.id, { force, moment, utilisation, reinforcement });
  }
  return lookupIn(byEnds);
}

/** Apart from `solve`, so that the cache keeps neither the factorisation nor the project alive. */
function lookupIn(byEnds: ReadonlyMap<string, ReadonlyMap<string, Load>>): LoadLookup {
  return ({ a, b }) => byEnds.get(a)?.get(b) ?? reversed(byEnds.get(b)?.get(a) ?? NO_LOAD);
}

/**
 * A building's loads as built, or null if it cannot be solved. The answer is kept until one
 * of its parts or links, a material or a gameplay number changes.
 */
export function loadsAsBuilt(
  project: Project,
  {
    building,
    parts,
    links,
  }: { building: Building; parts: readonly Part[]; links: readonly { link: Link }[] },
): LoadLookup | null {
  const records = [...parts, ...links.map(({ link }) => link)];
  const last = lastSolved.get(building);
  const {
    materials,
    settings: { gameplay },
  } = project;
  if (
    last?.materials === materials &&
    last.gameplay === gameplay &&
    last.records.length === records.length
  ) {
    const known = new Set(last.records);
    if (records.every((record) => known.has(record))) return last.lookup;
  }
  const lookup = solve(project, building, parts);
  lastSolved.set(building, { materials, gameplay, records, lookup });
  return lookup;
}
