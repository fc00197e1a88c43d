/** Orders ids the same way in every locale. Results and files are in this order. */
export function compareIds(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

export function sortedById<Item extends { readonly id: string }>(items: Iterable<Item>): Item[] {
  return [...items].sort((a, b) => compareIds(a.id, b.id));
}

/** Gives a fresh id that starts with `stem`. */
export type IdSource = (stem: string) => string;

const SUFFIX_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const SUFFIX_LENGTH = 6;

/** Ids end in random letters, so that parts added on two branches merge without a clash. */
export function randomIds(random: () => number, isTaken: (id: string) => boolean): IdSource {
  const issued = new Set<string>();
  const letter = (): string => SUFFIX_LETTERS[Math.floor(random() * SUFFIX_LETTERS.length)];
  return (stem) => {
    for (;;) {
      const id = `${stem}-${Array.from({ length: SUFFIX_LENGTH }, letter).join('')}`;
      if (isTaken(id) || issued.has(id)) continue;
      issued.add(id);
      return id;
    }
  };
}

/** `stem` if it is free, and otherwise `stem-2`, `stem-3`… for ids that people read. */
export function numberedId(stem: string, isTaken: (id: string) => boolean): string {
  let id = stem;
  for (let number = 2; isTaken(id); number++) id = `${stem}-${number}`;
  return id;
}
