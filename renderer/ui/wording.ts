const THOUSANDS = new Intl.NumberFormat('en');

/** "1 part", "3 parts". */
export function countOf(count: number, noun: string): string {
  return `${THOUSANDS.format(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** At most `places` decimals, without trailing zeros. */
export function rounded(value: number, places: number): string {
  return String(Number(value.toFixed(places)));
}

/** With thousands marked, and one decimal below a hundred. */
export function figure(value: number): string {
  const shown = Math.abs(value) >= 100 ? Math.round(value) : Math.round(value * 10) / 10;
  return THOUSANDS.format(shown + 0);
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A moment, in milliseconds since 1970, as the designer's own locale writes it. */
export function when(time: number): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });
}
