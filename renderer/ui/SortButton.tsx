import type { ReactElement, ReactNode } from 'react';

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

interface SortButtonProps<Key extends string> {
  readonly column: Key;
  readonly help: string;
  readonly order: SortOrder<Key>;
  /** For a column of names. Numbers start with the highest. */
  readonly ascendsFirst?: boolean;
  readonly onSort: (order: SortOrder<Key>) => void;
  readonly children: ReactNode;
}

/** A column's heading. A second click turns the order round. */
export function SortButton<Key extends string>(props: SortButtonProps<Key>): ReactElement {
  const { column, help, order, ascendsFirst = false, onSort, children } = props;
  const isCurrent = order.key === column;
  return (
    <button
      className={isCurrent ? 'plain' : 'plain dim'}
      title={help}
      onClick={() =>
        onSort({ key: column, descending: isCurrent ? !order.descending : !ascendsFirst })
      }
    >
      {children}
      {isCurrent && (order.descending ? ' ↓' : ' ↑')}
    </button>
  );
}
