import { z } from 'zod';
import type { Vec3 } from '../../geometry/vec3';
import { LIMITS } from './limits';

// In a page and its workers, the content security policy forbids zod's code generation.
z.config({ jitless: 'location' in globalThis });

/** For a record that a file holds by the thousand. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  return z.config().jitless ? schema : z.compile(schema);
}

/** What the inspector and the JSON Schema say about a field. */
export interface FieldHelp {
  readonly title: string;
  readonly description: string;
  readonly unit?: string;
  /** How far one arrow key or scrub notch moves a number. */
  readonly step?: number;
}

export function described<Schema extends z.ZodType>(schema: Schema, help: FieldHelp): Schema {
  return schema.meta({ ...help });
}

export function helpOf(schema: z.ZodType): FieldHelp {
  return { title: '', description: '', ...schema.meta() };
}

/** An object that keeps unknown fields when it is read, but does not offer them in its type. */
export function record<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as unknown as z.ZodObject<Shape>;
}

/** One of the given names, in any letter case. */
export function choice<const Names extends readonly [string, ...string[]]>(
  names: Names,
): z.ZodType<Names[number]> {
  const canonical = (value: unknown): unknown =>
    typeof value === 'string'
      ? (names.find((name) => name.toLowerCase() === value.trim().toLowerCase()) ?? value)
      : value;
  return z.preprocess(canonical, z.enum(names));
}

type Triple = z.ZodType<Vec3, Vec3>;

/** V8 boxes the numbers in zod's own arrays, frozen or not, and then all vector maths slows down. */
function unboxed(vector: Vec3): [number, number, number] {
  return [vector[0], vector[1], vector[2]];
}

export function triple(component: z.ZodNumber): Triple {
  return z.tuple([component, component, component]).overwrite(unboxed);
}

export function orderedPair(bound: z.ZodNumber): z.ZodType<readonly [number, number]> {
  return z
    .tuple([bound, bound])
    .refine(([min, max]) => min <= max, 'the minimum is above the maximum')
    .readonly();
}

/** Keeps products of a few values far from overflow, also in the physics engine's 32-bit floats. */
export const HUGE = 1e9;

export const id = z.string().min(1);
export const amount = z.number().min(0).max(HUGE);
export const positiveAmount = z.number().positive().max(HUGE);
export const point = triple(z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate));
export const direction = triple(z.number().min(-HUGE).max(HUGE)).refine(
  (vector) => vector.some((component) => component !== 0),
  'a direction cannot be [0, 0, 0]',
);
export const windVelocity = triple(z.number().min(-1000).max(1000));
export const colour = z.string().regex(/^#[0-9a-f]{6}$/i, 'expected a colour such as "#a0522d"');
