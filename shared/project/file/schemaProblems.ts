import type { z } from 'zod';
import { isPlainObject } from '../equality';
import type { JsonPath, Problem } from '../problem';
import { grouped, likelyName, quote } from '../names';

const NOUN_OF_TYPE: Record<string, string> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text in quotes',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'an object in { }',
};

export const NOT_FINITE = 'this number is too large, or is not a number';

export function describeValue(value: unknown): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return isPlainObject(value) ? 'an object' : String(value);
}

function notAChoice(choices: readonly unknown[], found: unknown): string {
  const names = choices.map(String);
  const wanted = names.length === 1 ? names[0] : `one of ${names.join(', ')}`;
  if (found === undefined) return `this field is missing; give ${wanted}`;
  const likely = typeof found === 'string' ? likelyName(found, names) : null;
  const hint = likely === null || likely === found ? '' : `; did you mean ${quote(likely)}?`;
  return `expected ${wanted}, but found ${describeValue(found)}${hint}`;
}

function outOfBounds(issue: z.core.$ZodRawIssue, side: string, bound: number): string {
  if (issue.origin === 'string') return 'this cannot be empty';
  if (!Array.isArray(issue.input)) {
    return `must be ${side} ${grouped(bound)}, but is ${describeValue(issue.input)}`;
  }
  const isTuple = issue.inst?._zod.def && 'items' in issue.inst._zod.def;
  const count = `${isTuple ? 'exactly' : side} ${bound} ${bound === 1 ? 'item' : 'items'}`;
  return `expected ${count}, but found ${issue.input.length}`;
}

/** Undefined keeps the message that the schema gives. */
function plainCause(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'invalid_type': {
      const noun = NOUN_OF_TYPE[issue.expected] ?? 'a value';
      if (issue.input === undefined) return `this field is missing; give ${noun}`;
      if (typeof issue.input === 'number' && !Number.isFinite(issue.input)) {
        return NOT_FINITE;
      }
      return `expected ${noun}, but found ${describeValue(issue.input)}`;
    }
    case 'too_small':
      return outOfBounds(
        issue,
        issue.inclusive === false ? 'above' : 'at least',
        Number(issue.minimum),
      );
    case 'too_big':
      return outOfBounds(
        issue,
        issue.inclusive === false ? 'below' : 'at most',
        Number(issue.maximum),
      );
    case 'invalid_value':
      return notAChoice(issue.values, issue.input);
    case 'invalid_union':
      return Array.isArray(issue.options) && isPlainObject(issue.input)
        ? notAChoice(issue.options, issue.input.type)
        : undefined;
    default:
      return undefined;
  }
}

export type Checked<Value> =
  | { readonly value: Value; readonly problems?: undefined }
  | { readonly value?: undefined; readonly problems: Problem[] };

/** Parses a value that sits at `within` in its file, and words what is wrong for a designer. */
export function checkSchema<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
  within: JsonPath = [],
): Checked<Value> {
  const parsed = schema.safeParse(input, { error: plainCause });
  if (parsed.success) return { value: parsed.data };
  return {
    problems: parsed.error.issues.map(({ message, path }) => ({
      severity: 'error',
      code: 'schema',
      message,
      path: [...within, ...(path as JsonPath)],
    })),
  };
}
