import { isPlainObject } from '../equality';
import { LIMITS } from '../schema/limits';
import type { JsonPath, Problem } from '../problem';
import { grouped } from '../names';
import { refused, unreadable, type ReadResult } from './readResult';
import { describeValue } from './schemaProblems';

function error(code: string, message: string, path: JsonPath): Problem {
  return { severity: 'error', code, message, path };
}

function limitErrors(buildings: unknown): Problem[] {
  if (!Array.isArray(buildings)) return [];
  return (['parts', 'links'] as const).flatMap((list) => {
    const count = buildings.reduce<number>((sum, building: unknown) => {
      const items = isPlainObject(building) ? building[list] : null;
      return sum + (Array.isArray(items) ? items.length : 0);
    }, 0);
    const message = `there are ${grouped(count)} ${list}; the limit is ${grouped(LIMITS[list])}`;
    return count > LIMITS[list] ? [error('limit', message, ['buildings'])] : [];
  });
}

/** Turns away a document of another kind, a newer version or too great a size, before deep work. */
export function refusal(document: unknown, format: string, version: number): ReadResult | null {
  if (!isPlainObject(document)) {
    const message = `not a Matchwood file: it holds ${describeValue(document)}, not an object`;
    return unreadable(error('format', message, []));
  }
  if (document.format !== format) {
    const found =
      document.format === undefined ? 'it is missing' : `found ${describeValue(document.format)}`;
    const message = `not a Matchwood file: expected "format": "${format}", but ${found}`;
    return unreadable(error('format', message, ['format']));
  }
  if (typeof document.version === 'number' && document.version > version) {
    const message =
      `this is a ${format} of version ${document.version}, from a newer Matchwood; ` +
      `this one reads up to version ${version}. Update Matchwood to open it`;
    return unreadable(error('newer-version', message, ['version']));
  }
  const exceeded = limitErrors(document.buildings);
  return exceeded.length > 0 ? refused(exceeded) : null;
}
