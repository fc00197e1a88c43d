import type { ReactElement } from 'react';

export interface SortOrder<Key extends string> {
  readonly key: Key;
  readonly descending: boolean;
}

/** "Post 2" comes before "Post 10". */
export const compareNames = new Intl.Collator('en', { numeric: true }).compare;

/** Equal rows keep their order, and those without a value go last. */
export function sortedBy<Key extends string, Item extends Record<Key, number | string | undefined>>(
  rows: readonly Item[],
  { key, descending }: SortOrder<Key>,
): Item[] {
  return rows.toSorted((first, second) => {
    const [a, b] = [first[key], second[key]];
    if (a === undefined || b === undefined)
      return Number(a === undefined) - Number(b === undefined);
    const rise = typeof a === 'string' ? compareNames(a, String(b)) : a - Number(b);
    return descending ? -rise : rise;
  });
}

interface Column<Key extends string> {
  readonly key: Key;
  readonly title: string;
  readonly help: string;
}

interface SortButtonProps<Key extends string> {
  readonly column: Column<Key>;
  readonly order: SortOrder<Key>;
  readonly onSort: (order: SortOrder<Key>) => void;
}

/** A column's heading. Numbers start with the highest and `name` from A; a second click turns the order round. */
export function SortButton<Key extends string>({
  column,
  order,
  onSort,
}: SortButtonProps<Key>): ReactElement {
  const { key, title, help } = column;
  const isCurrent = order.key === key;
  return (
    <button
      className={isCurrent ? 'plain' : 'plain dim'}
      title={help}
      onClick={() => onSort({ key, descending: isCurrent ? !order.descending : key !== 'name' })}
    >
      {title}
      {isCurrent && (order.descending ? ' ↓' : ' ↑')}
    </button>
  );
}
