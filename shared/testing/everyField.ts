import { toBase64 } from '@exodus/bytes/base64.js';
import { z } from 'zod';
import { sameValue } from '../project/equality';
import { layoutOf, unwrapped } from '../project/file/schemaLayout';

const TETRAHEDRON = [
  [-0.5, -0.5, -0.5],
  [0.5, -0.5, -0.5],
  [0, -0.5, 0.5],
  [0, 0.5, 0],
];
const VALUES = [
  true,
  false,
  0.25,
  0.5,
  2,
  7,
  'x',
  '#112233',
  'res://{shape}',
  'x.mission.json',
  'x.tres',
  [0.25, 2],
  [2, 7],
  ['x', 'y'],
  [['x', 'y']],
  [0.25, 2, 3],
  [[0.25, 2, 3]],
  TETRAHEDRON,
  [TETRAHEDRON],
];

/**
 * A value of the schema in which every field is set, and none is at its default. It follows the
 * schema, so it covers each new field. Every id is `x`, and the far end of a pair is `y`.
 */
export function everyField(schema: z.ZodType, name = ''): unknown {
  const { fields, element, fallback } = layoutOf(schema);
  const inner = unwrapped(schema);
  if (fields)
    return Object.fromEntries([...fields].map(([key, field]) => [key, everyField(field, key)]));
  if (name === 'set') return { 'mission.timeLimit': 7 };
  if (inner instanceof z.ZodRecord) return { x: everyField(inner.valueType as z.ZodType) };
  if (inner instanceof z.ZodLiteral) return inner.value;
  // A debris config's material type defaults to its id.
  if (name === 'b' || name === 'materialType') return 'y';
  if (name === 'positions')
    return toBase64(new Uint8Array(new Float32Array(TETRAHEDRON.flat()).buffer));
  if (name === 'indices') return toBase64(new Uint8Array(Uint32Array.of(0, 1, 2).buffer));

  const kinds = element && unwrapped(element);
  if (kinds instanceof z.ZodDiscriminatedUnion) {
    return (kinds.options as z.ZodObject[]).map((kind, i) => ({
      ...(everyField(kind) as object),
      ...('id' in kind.shape && i > 0 && { id: `x${i}` }),
    }));
  }
  if (element && layoutOf(element).fields) return [everyField(element)];
  const choices = inner instanceof z.ZodEnum ? inner.options : [];
  const value = [...choices, ...VALUES, 'loose'].find(
    (candidate) => schema.safeParse(candidate).success && !sameValue(candidate, fallback),
  );
  if (value === undefined) throw new Error(`Add a value that suits "${name}" to VALUES.`);
  return value;
}
