import { linksOf, otherEnd } from '../../../shared/project/derived';
import { compareIds } from '../../../shared/project/ids';
import type { Project } from '../../../shared/project/project';
import type { Part } from '../../../shared/project/schema';

/** Metres. Parts whose centres are within this of a row's lowest share the row. */
const ROW_DEPTH = 0.6;
const UNTANGLING_PASSES = 4;

export interface GraphLayout {
  /** From the ground up, each from left to right. */
  readonly rows: readonly (readonly Part[])[];
  /** Shares of the width and of the height, from the bottom left. */
  readonly spots: ReadonlyMap<string, readonly [number, number]>;
}

/** Rows by height. Within a row, each part goes near those that it is linked to, so fewer links cross. */
export function layOutByHeight(project: Project, parts: readonly Part[]): GraphLayout {
  const rows: Part[][] = [];
  for (const part of parts.toSorted(
    (a, b) => a.position[1] - b.position[1] || compareIds(a.id, b.id),
  )) {
    const row = rows.at(-1);
    if (row && part.position[1] - row[0].position[1] <= ROW_DEPTH) row.push(part);
    else rows.push([part]);
  }

  const spots = new Map<string, readonly [number, number]>();
  function arrange(level: number, rank: (part: Part) => number): void {
    const ranks = new Map(rows[level].map((part) => [part, rank(part)]));
    rows[level].sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
    rows[level].forEach((part, i, row) =>
      spots.set(part.id, [(i + 0.5) / row.length, (level + 0.5) / rows.length]),
    );
  }
  function amongNeighbours(part: Part): number {
    const across = [
      part.id,
      ...linksOf(project, part.id).map(({ link }) => otherEnd(link, part.id)),
    ].flatMap((id) => spots.get(id)?.[0] ?? []);
    return across.reduce((sum, share) => sum + share) / across.length;
  }

  rows.forEach((_, level) => arrange(level, ({ position }) => position[0] + position[2] / 10));
  for (let pass = 0; pass < UNTANGLING_PASSES; pass++)
    rows.forEach((_, level) => arrange(level, amongNeighbours));
  return { rows, spots };
}
