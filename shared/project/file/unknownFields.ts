import type { z } from 'zod';
import type { JsonPath, Problem } from '../problem';
import { grouped, likelyName, quote } from '../names';
import { fieldsOf, layoutOf, type Fields } from './schemaLayout';

/** Names that are plainly a studio's own notes or data. */
const DELIBERATE = /^([_$#]|x-|\/\/|(comments?|notes?|description)$)/i;
/** These would clash with the editor's own data, so they cannot be carried to the next save. */
const RESERVED = ['__proto__', 'buildingId'];
const MOST_NAMES_PER_RECORD_KIND = 100;

type Step = JsonPath[number];

interface Sighting {
  readonly path: JsonPath;
  count: number;
}

function warning(name: string, fields: Fields, { path, count }: Sighting): Problem {
  const likely = likelyName(name, fields.keys());
  const field = `${quote(name)}${count > 1 ? ` (used ${grouped(count)} times)` : ''}`;
  const [code, message] = RESERVED.includes(name)
    ? ['reserved-field', `${field} is a reserved name: it has no effect, and a save may drop it`]
    : likely === null
      ? ['unknown-field', `${field} is not a known field, so it has no effect`]
      : ['misspelt-field', `${field} is not a known field; did you mean ${quote(likely)}?`];
  return { severity: 'warning', code, message, path };
}

/** Finds fields that a schema does not know. Each name is reported once for a kind of record. */
export class UnknownFields {
  private readonly sightings = new Map<Fields, Map<string, Sighting>>();

  /** `path` is where the value sits. It is used as a stack, and left as it was. */
  search(schema: z.ZodType, value: unknown, path: Step[] = []): this {
    const { element } = layoutOf(schema);
    if (element && Array.isArray(value))
      value.forEach((item, i) => this.searchAt(element, item, path, i));
    const fields = fieldsOf(schema, value);
    // A record with no fields of its own is free-form.
    if (!fields?.size) return this;
    const record = value as Record<string, unknown>;
    for (const name in record) {
      const field = fields.get(name);
      if (field) this.searchAt(field, record[name], path, name);
      else if (RESERVED.includes(name) || !DELIBERATE.test(name)) this.note(fields, name, path);
    }
    return this;
  }

  get warnings(): Problem[] {
    return [...this.sightings].flatMap(([fields, names]) =>
      [...names].map(([name, sighting]) => warning(name, fields, sighting)),
    );
  }

  private searchAt(schema: z.ZodType, item: unknown, path: Step[], step: Step): void {
    if (typeof item !== 'object') return;
    path.push(step);
    this.search(schema, item, path);
    path.pop();
  }

  private note(fields: Fields, name: string, path: JsonPath): void {
    const names = this.sightings.get(fields) ?? new Map<string, Sighting>();
    this.sightings.set(fields, names);
    const seen = names.get(name);
    if (seen) seen.count++;
    else if (names.size < MOST_NAMES_PER_RECORD_KIND) {
      names.set(name, { path: [...path, name], count: 1 });
    }
  }
}
