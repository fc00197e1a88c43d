import { Map as Table } from 'immutable';
import { sameValue } from '../project/equality';
import type { Project } from '../project/project';

/** The parts of a project that no run reads. Each result is compared with its own scenario. */
const UNREAD = new Set<string>([
  'name',
  'scenarios',
  'variants',
  'prefabs',
  'cameras',
  'unknownFields',
]);

function alike(a: unknown, b: unknown): boolean {
  if (a === b || !Table.isMap(a) || !Table.isMap(b)) return sameValue(a, b);
  return a.size === b.size && a.every((record, id) => sameValue(record, b.get(id)));
}

/** True if a scenario is sure to run the same way in both projects. An undone edit is no change. */
export function runsAlike(a: Project, b: Project): boolean {
  return (Object.keys(a) as (keyof Project)[]).every(
    (key) => UNREAD.has(key) || alike(a[key], b[key]),
  );
}
