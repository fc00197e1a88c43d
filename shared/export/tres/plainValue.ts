import { quote } from '../../project/names';
import { externalPath, referenceIn, type Section, type TresFile } from './parseTres';
import type { TresValue } from './parseValue';
import { TresError } from './scanner';

const TYPED_COLLECTIONS = ['Array', 'Dictionary'];
const WRAPPED_TEXT = ['NodePath', 'StringName'];

function plainNumber(value: number): number | string {
  if (Number.isFinite(value)) return value;
  return Number.isNaN(value) ? 'nan' : value > 0 ? 'inf' : '-inf';
}

/** What is inside `Array[T](…)` or `Dictionary[K, V](…)`; any other value is itself. */
export function untyped(value: TresValue): TresValue {
  const isTyped = value.kind === 'call' && TYPED_COLLECTIONS.includes(value.name);
  return isTyped && value.items.length === 1 ? value.items[0] : value;
}

/** As JSON: a vector is a list, another file is its path, and a non-finite number is its name. */
export function plainValue(file: TresFile, given: TresValue): unknown {
  const plain = (item: TresValue): unknown => plainValue(file, item);
  const value = untyped(given);
  switch (value.kind) {
    case 'number':
      return plainNumber(value.value);
    case 'string':
    case 'constant':
      return value.value;
    case 'array':
      return value.items.map(plain);
    case 'dictionary':
      return Object.fromEntries(
        value.entries.map(([key, item]) => [
          key.kind === 'string' ? key.value : file.text.slice(key.start, key.end),
          plain(item),
        ]),
      );
    case 'call': {
      if (value.name === 'SubResource') return { subResource: referenceIn(value, value.name) };
      if (WRAPPED_TEXT.includes(value.name) && value.items.length === 1)
        return plain(value.items[0]);
      if (value.name !== 'ExtResource') return value.items.map(plain);
      const path = externalPath(file, value);
      if (path !== null) return path;
      const cause = `there is no ext_resource with the id ${quote(referenceIn(value, value.name) ?? '')}`;
      throw new TresError(cause, file.text, value.start);
    }
  }
}

export function plainProperties(file: TresFile, { properties }: Section): Record<string, unknown> {
  return Object.fromEntries(
    [...properties].map(([name, value]) => [name, plainValue(file, value)]),
  );
}
