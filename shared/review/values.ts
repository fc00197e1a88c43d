import { fieldName, fieldValue } from '../playtest/sweep/catalogue';
import { isPlainObject, sameValue } from '../project/equality';
import { compareIds } from '../project/ids';
import { SUPPLIES } from '../project/loadout';
import { OVERRIDDEN_TEXT, scalarAt } from '../project/parameters';
import type { Project } from '../project/project';

export interface ValueRow {
  readonly name: string;
  /** In each project. */
  readonly values: readonly string[];
  readonly differs: boolean;
}

const TABLES = ['buildings', 'materials', 'burnables', 'debrisConfigs', 'joints', 'parts'] as const;
/** Geometry is counted and not listed, and the rest is either shown elsewhere or no part of play. */
// prettier-ignore
const UNLISTED = new Set(['position', 'size', 'rotation', 'hulls', 'anchor', 'anchorB', 'objectives', 'briefing', 'origin', 'godot', 'hidden', 'locked']);

function pathsThatDiffer(a: unknown, b: unknown, path: string, key = ''): string[] {
  if (UNLISTED.has(key) || sameValue(a, b)) return [];
  if ([a, b].every((one) => isPlainObject(one) || Array.isArray(one))) {
    const [ours, theirs] = [a, b] as Record<string, unknown>[];
    return Object.keys({ ...ours, ...theirs }).flatMap((inner) =>
      pathsThatDiffer(ours[inner], theirs[inner], `${path}.${inner}`, inner),
    );
  }
  const isListed = (value: unknown): boolean =>
    typeof value === 'string' ? OVERRIDDEN_TEXT.includes(key) : typeof value !== 'object';
  return isListed(a) && isListed(b) ? [path] : [];
}

function differences(a: Project, b: Project): string[] {
  const inTables = TABLES.flatMap((table) =>
    [...a[table].keys()]
      .sort(compareIds)
      .flatMap((id) => pathsThatDiffer(a[table].get(id), b[table].get(id), `${table}.${id}`)),
  );
  return [
    ...pathsThatDiffer(a.mission, b.mission, 'mission'),
    ...pathsThatDiffer(a.settings, b.settings, 'settings'),
    ...inTables,
  ];
}

/** The clock, the loadout, and what it takes to bring down the buildings that the objectives name. */
function headlinePaths({ mission, buildings }: Project): string[] {
  const named = mission.objectives.flatMap((one) => ('building' in one && one.building) || []);
  return [
    'mission.timeLimit',
    ...SUPPLIES.map((supply) => `mission.loadout.${supply}`),
    ...(named.length > 0 ? named : [...buildings.keys()].sort(compareIds)).flatMap((id) => [
      `buildings.${id}.totalHealth`,
      `buildings.${id}.compromiseThreshold`,
    ]),
  ];
}

/** The main values of one or two projects, and then every other in which they differ. */
export function valueRows(projects: readonly Project[]): ValueRow[] {
  const [first, second = first] = projects;
  const paths = new Set([...projects.flatMap(headlinePaths), ...differences(first, second)]);
  return [...paths].map((path) => {
    const found = projects.map((project) => scalarAt(project, path));
    const values = found.map((value, i) =>
      value === undefined ? 'absent' : fieldValue(projects[i], path, value),
    );
    const home = projects[found.findIndex((value) => value !== undefined)] ?? first;
    return { name: fieldName(home, path), values, differs: new Set(values).size > 1 };
  });
}

/** How many parts `project` has that `other` lacks, how many it lacks, and how many it has elsewhere. */
export function builtChanges(
  project: Project,
  other: Project,
): { added: number; removed: number; moved: number } {
  const shared = project.parts.filter((_, id) => other.parts.has(id));
  const moved = shared.count((part, id) =>
    (['position', 'size', 'rotation'] as const).some(
      (key) => !sameValue(part[key], other.parts.get(id)?.[key]),
    ),
  );
  return {
    added: project.parts.size - shared.size,
    removed: other.parts.size - shared.size,
    moved,
  };
}
