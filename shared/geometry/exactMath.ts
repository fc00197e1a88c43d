// Elementary functions built from arithmetic and sqrt alone. The built-in ones give different
// bits on different JavaScript engines, which would make a run differ between machines.

const RADIANS_PER_DEGREE = Math.PI / 180;
const SERIES_TERMS = 12;

/** Taylor series for |radians| <= π/4; `firstPower` is 1 for sine and 0 for cosine. */
function alternatingSeries(radians: number, firstPower: 0 | 1): number {
  let sum = 1;
  for (let power = firstPower + 2 * SERIES_TERMS; power > firstPower; power -= 2) {
    sum = 1 - (sum * radians * radians) / (power * (power - 1));
  }
  return firstPower === 1 ? sum * radians : sum;
}

/** Exact at multiples of 90°, so square buildings stay square. */
export function sinDegrees(degrees: number): number {
  const wrapped = degrees % 360;
  const quarterTurns = Math.round(wrapped / 90);
  const rest = (wrapped - quarterTurns * 90) * RADIANS_PER_DEGREE;
  const value = alternatingSeries(rest, (quarterTurns & 1) === 0 ? 1 : 0);
  return (quarterTurns & 2) === 0 ? value : 0 - value;
}

export function cosDegrees(degrees: number): number {
  return sinDegrees((degrees % 360) + 90);
}

/** Radians, for |ratio| <= 1. */
function arctangent(ratio: number): number {
  // Halving the angle twice makes the series converge quickly.
  let small = ratio;
  for (let i = 0; i < 2; i++) small = small / (1 + Math.sqrt(1 + small * small));
  let sum = 0;
  for (let power = 2 * SERIES_TERMS + 1; power >= 1; power -= 2) {
    sum = 1 / power - small * small * sum;
  }
  return 4 * small * sum;
}

export function atan2Degrees(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  if (Math.abs(y) > Math.abs(x)) return Math.sign(y) * 90 - arctangent(x / y) / RADIANS_PER_DEGREE;
  const angle = arctangent(y / x) / RADIANS_PER_DEGREE;
  if (x > 0) return angle;
  return y >= 0 ? angle + 180 : angle - 180;
}

export function cbrt(value: number): number {
  if (value === 0 || !Number.isFinite(value)) return value;
  let reduced = Math.abs(value);
  let scale = Math.sign(value);
  for (; reduced >= 8; reduced /= 8) scale *= 2;
  for (; reduced < 1; reduced *= 8) scale /= 2;
  let root = 1.5;
  for (let i = 0; i < 8; i++) root -= (root - reduced / (root * root)) / 3;
  return root * scale;
}

export function exp(value: number): number {
  if (value < -745) return 0;
  if (value > 710) return Infinity;
  const doublings = Math.round(value / Math.LN2);
  const rest = value - doublings * Math.LN2;
  let result = 1;
  for (let power = 16; power >= 1; power--) result = 1 + (result * rest) / power;
  for (let i = Math.abs(doublings); i > 0; i--) result *= doublings > 0 ? 2 : 0.5;
  return result;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Drops floating-point dust, so that files say 0.3 and not 0.30000000000000004. */
export function tidy(value: number): number {
  return Math.round(value * 1e5) / 1e5 + 0;
}
