import { describeObjective } from '../playtest/wording';
import { isPlainObject } from '../project/equality';
import { groupByBuilding } from '../project/file/grouping';
import { packed } from '../project/packed';
import type { Project } from '../project/project';
import { compileMission } from '../simulation';

/** The add-on refuses any other, so raise it with every change of layout. */
const COMPILED_VERSION = 1;
/** Godot's JSON reader is exact for numbers that are written in no more characters than this. */
const LONGEST_EXACT = 15;

/** Follows a document's lists and records to its long numbers, each as a place in `numbers`. */
type Places = number | { readonly [key: string]: Places };

function placesIn(value: unknown, numbers: Map<number, number>): Places | undefined {
  if (typeof value === 'number') {
    const text = String(value);
    if (text.length <= LONGEST_EXACT && !text.includes('e')) return undefined;
    if (!numbers.has(value)) numbers.set(value, numbers.size);
    return numbers.get(value);
  }
  if (!Array.isArray(value) && !isPlainObject(value)) return undefined;
  const found = Object.entries(value)
    .map(([key, item]) => [key, placesIn(item, numbers)] as const)
    .filter(([, places]) => places !== undefined);
  return found.length > 0 ? (Object.fromEntries(found) as Places) : undefined;
}

/** Lets the add-on tell that a building's parts or links were edited after the export. */
function checksumsOf(project: Project): number[] {
  return groupByBuilding(project).map(({ parts, links }) => {
    const rows = [
      ...parts.map(({ position, size, rotation }) => [...position, ...size, ...rotation]),
      ...links.map(({ type }) => [type.length]),
    ];
    return rows.reduce(
      (sum, row, i) => sum + row.reduce((own, value, k) => own + value * (k + 1 + (i % 7)), 0),
      0,
    );
  });
}

/**
 * A mission's `compiled` field. `exact` has each long number of the file as float64, since Godot's
 * JSON reader changes last bits. `art` is binary glTF. The add-on reads every other number from the
 * plain fields.
 */
export function compiledBlock(project: Project, mission: object, art?: Uint8Array): object {
  const compiled = {
    version: COMPILED_VERSION,
    checksums: checksumsOf(project),
    objectives: Object.fromEntries(
      project.mission.objectives.map((one) => [one.id, describeObjective(project, one)]),
    ),
    ...compileMission(project),
  };
  const numbers = new Map<number, number>();
  const places = placesIn({ ...mission, compiled }, numbers) ?? {};
  return {
    ...compiled,
    exact: { numbers: packed(Float64Array.from(numbers.keys())), places },
    art: art && packed(art),
  };
}
