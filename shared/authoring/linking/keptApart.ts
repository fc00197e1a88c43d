import type { Draft } from '../../project/edit';
import { compareIds } from '../../project/ids';
import { linkKey } from '../../project/project';
import type { Building, Link } from '../../project/schema';

/** The link keys of the pairs that auto-link must leave alone. */
export function keptApartKeys(building: Building | undefined): Set<string> {
  return new Set(building?.keptApart.map(([a, b]) => linkKey(a, b)));
}

export function keepApart(draft: Draft, pairs: readonly Omit<Link, 'type'>[]): void {
  for (const id of new Set(pairs.map(({ buildingId }) => buildingId))) {
    const keys = keptApartKeys(draft.project.buildings.get(id));
    for (const { a, b, buildingId } of pairs) if (buildingId === id) keys.add(linkKey(a, b));
    const keptApart = [...keys].sort(compareIds).map((key) => JSON.parse(key) as [string, string]);
    draft.update('buildings', id, { keptApart });
  }
}

export function forgetPairs(
  draft: Draft,
  buildingId: string,
  matches: (a: string, b: string) => boolean,
): void {
  const pairs = draft.project.buildings.get(buildingId)?.keptApart ?? [];
  const keptApart = pairs.filter(([a, b]) => !matches(a, b));
  if (keptApart.length < pairs.length) draft.update('buildings', buildingId, { keptApart });
}
