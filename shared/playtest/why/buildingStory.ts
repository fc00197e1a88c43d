import { formatPercent, nameParts } from '../../authoring/checks/wording';
import { integrityCostOf, partsOf } from '../../project/derived';
import { compareIds } from '../../project/ids';
import { displayName, nameIn, type Project } from '../../project/project';
import type { Building, Part } from '../../project/schema';
import type { IntegrityLoss, SimEvent } from '../../simulation';
import { timeText } from '../wording';
import { actionName, chainTo, trailTo, type Share, type Story } from './chain';

const MEANS: Record<IntegrityLoss['by'], string> = {
  direct: 'directly',
  blast: 'by its blast',
  shot: 'by bullets',
  impact: 'by impacts',
  fire: 'by fire',
  link: 'through links',
  collapse: 'by the collapse',
  crush: 'by crushing',
  fall: 'by what fell',
};
const ROUNDING = 1e-9;

function hp(cost: number): string {
  return `${Number(cost.toFixed(1))} hp`;
}

function totalsBy(
  losses: readonly IntegrityLoss[],
  keyOf: (loss: IntegrityLoss) => string,
): [string, number][] {
  const totals = new Map<string, number>();
  for (const loss of losses) totals.set(keyOf(loss), (totals.get(keyOf(loss)) ?? 0) + loss.cost);
  return [...totals].sort((a, b) => b[1] - a[1] || compareIds(a[0], b[0]));
}

function sharesBySource(events: readonly SimEvent[], losses: readonly IntegrityLoss[]): Share[] {
  const origins = new Map<number | null, string>([[null, 'how it was built']]);
  const originOf = (cause: number | null): string => {
    const origin = origins.get(cause) ?? actionName(events, chainTo(events, events[cause ?? 0])[0]);
    origins.set(cause, origin ?? 'how it was built');
    return origin ?? 'how it was built';
  };
  return totalsBy(losses, ({ cause, by }) => `${originOf(cause)}, ${MEANS[by]}`).map(
    ([label, cost]) => ({ label, cost }),
  );
}

/** The parts that give the missing cost for the least damage. Null if all of them would not. */
function cheapestWayDown(
  project: Project,
  building: Building,
  lost: ReadonlyMap<string, number>,
  missing: number,
): Part[] | null {
  const offers = partsOf(project, building.id)
    .map((part) => {
      const cost = integrityCostOf(project, part);
      return { part, left: cost - (lost.get(part.id) ?? 0), rate: cost / part.health };
    })
    .filter(({ left }) => left > ROUNDING)
    .sort((a, b) => b.rate - a.rate || b.left - a.left || compareIds(a.part.id, b.part.id));
  const chosen: Part[] = [];
  let stillMissing = missing;
  for (const { part, left } of offers) {
    chosen.push(part);
    if ((stillMissing -= left) <= ROUNDING) return chosen;
  }
  return null;
}

/** Where a building's integrity went until it was compromised, or what it would still take. */
export function storyOfBuilding(
  project: Project,
  events: readonly SimEvent[],
  building: Building,
): Story {
  const own = events.filter((event) => 'building' in event && event.building === building.id);
  const [compromise, collapse] = ['structure_compromised', 'structure_collapsed'].map((type) =>
    own.find((event) => event.type === type),
  );
  const losses = own.flatMap((event) =>
    event.type === 'integrity_changed' && event.id < (compromise?.id ?? Infinity)
      ? event.losses
      : [],
  );
  const byPart = totalsBy(losses, ({ part }) => part);
  const lost = byPart.reduce((sum, [, cost]) => sum + cost, 0);
  const shares = {
    bySource: sharesBySource(events, losses),
    byPart: byPart.map(([part, cost]) => ({ label: nameIn(project, 'parts', part), cost, part })),
  };
  const { totalHealth, compromiseThreshold } = building;
  const [name, bearable] = [displayName(building), totalHealth * (1 - compromiseThreshold)];
  if (compromise) {
    const reason =
      lost >= bearable - totalHealth * ROUNDING
        ? `it had lost ${hp(lost)}, and gives way at ${hp(bearable)}`
        : 'most of it had fallen';
    const sentences = [
      `${name} was compromised at ${timeText(compromise.tick)}: ${reason}.`,
      ...(collapse ? [`It had collapsed by ${timeText(collapse.tick)}.`] : []),
    ];
    const { steps } = trailTo(project, events, compromise);
    return { sentences, steps, culprits: byPart.map(([part]) => part), supports: [], shares };
  }
  const parts = cheapestWayDown(project, building, new Map(byPart), bearable - lost);
  const sentences = [
    `${name} stands at ${formatPercent(1 - lost / totalHealth)}: it must lose ${hp(bearable - lost)} more to reach its threshold of ${formatPercent(compromiseThreshold)}.`,
    parts
      ? `Destroying ${nameParts(parts)} would do it with the least damage, not counting what would fall with them.`
      : 'Its parts are not worth that much, so it falls only once most of it has.',
  ];
  return { sentences, steps: [], culprits: parts?.map(({ id }) => id) ?? [], supports: [], shares };
}
