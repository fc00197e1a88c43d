const LONGEST_QUOTE = 80;

/** A user's text inside a message: on one line, and short enough to read. */
export function quote(text: string): string {
  return JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);
}

/** 50000 as 50,000, in every locale. */
export function grouped(value: number): string {
  return Number.isInteger(value) ? String(value).replace(/\B(?=(\d{3})+$)/g, ',') : String(value);
}

/** Whether `slips` insertions, deletions, changes or swaps of neighbours turn `a` into `b`. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > slips) return false;
  if (a === b) return true;
  if (slips === 0) return false;
  let i = 0;
  while (a[i] === b[i]) i++;
  const rest = (skipA: number, skipB: number): boolean =>
    isWithin(slips - 1, a.slice(i + skipA), b.slice(i + skipB));
  const swapped = a[i] === b[i + 1] && a[i + 1] === b[i];
  return rest(1, 1) || rest(1, 0) || rest(0, 1) || (swapped && rest(2, 2));
}

function bare(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, '');
}

/** The known name that was most likely meant, or null if none is close. */
export function likelyName(typed: string, known: Iterable<string>): string | null {
  const wanted = bare(typed);
  const candidates = [...known].map((name) => ({ name, letters: bare(name) }));
  const mostSlips = Math.min(2, Math.floor(wanted.length / 3));
  for (let slips = 0; slips <= mostSlips; slips++) {
    const close = candidates.filter(({ letters }) => isWithin(slips, wanted, letters));
    if (close.length > 0) return close.map(({ name }) => name).sort()[0];
  }
  return null;
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
