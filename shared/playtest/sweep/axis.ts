import { grouped, quote } from '../../project/names';

/** One number that a sweep varies. Both ends are included. */
export interface Axis {
  readonly path: string;
  readonly from: number;
  readonly to: number;
  readonly step: number;
}

const MOST_VALUES = 1000;
const NUMBER = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
/** So that 0.1 + 2 × 0.1 is 0.3, and still reaches an end of 0.3. */
const DIGITS = 12;
const ROUNDING = 1e-9;

/** Reads a path, `=`, and as many numbers as the form has between colons. */
function parseNumbers(text: string, form: string, example: string): [string, ...number[]] {
  const split = text.lastIndexOf('=');
  const path = text.slice(0, Math.max(0, split)).trim();
  const numbers = text
    .slice(split + 1)
    .split(':')
    .map((number) => number.trim());
  const isWhole =
    numbers.length === form.split(':').length && numbers.every((one) => NUMBER.test(one));
  if (path && isWhole) return [path, ...numbers.map(Number)];
  throw new Error(
    `${quote(text)} is not ${form}, such as buildings.saloon.compromiseThreshold=${example}`,
  );
}

export function parseAxis(text: string): Axis {
  const [path, from, to, step] = parseNumbers(text, 'PATH=FROM:TO:STEP', '0.1:0.9:0.1');
  return { path, from, to, step };
}

export function parseRange(text: string): Omit<Axis, 'step'> {
  const [path, from, to] = parseNumbers(text, 'PATH=FROM:TO', '0.1:0.9');
  return { path, from, to };
}

export function valuesOf({ path, from, to, step }: Axis): number[] {
  if (!(step > 0)) throw new Error(`${path}: the step must be more than 0.`);
  if (to < from) throw new Error(`${path}: the range runs backward, from ${from} to ${to}.`);
  const count = Math.floor((to - from) / step + ROUNDING) + 1;
  if (!(count <= MOST_VALUES) || !Number.isFinite(step)) {
    throw new Error(`${path}: the range must give from 1 to ${grouped(MOST_VALUES)} values.`);
  }
  return Array.from({ length: count }, (_, i) => {
    const value = from + i * step;
    return i > 0 && Math.abs(value) < step * ROUNDING ? 0 : Number(value.toPrecision(DIGITS));
  });
}
