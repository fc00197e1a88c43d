import type { ReactElement } from 'react';
import { useCommandState } from '../../editor';
import { figure } from '../../ui';
import { highestOf, shownMeasure, STEPS, valuesOf } from './colours';
import { useRanking, type Ranking } from './ranking';

const WORDS = {
  carried: { title: 'Load that a part carries', unit: 'N' },
  critical: { title: 'What falls without a part', unit: 'kg' },
};

/** What is still being worked out, or why it cannot be; empty once all is known. */
export function progressOf({ building, carried, losses, failure }: Ranking): string {
  if (failure !== null) return `It cannot be ranked. ${failure}`;
  if (building === null || carried?.size === 0) return 'Place and link some parts to rank them.';
  if (!carried) return 'Solving its loads…';
  return losses.size < carried.size
    ? `Tried ${losses.size} of ${carried.size} parts, the most loaded first…`
    : '';
}

export function RankingLegend(): ReactElement | null {
  const measure = useCommandState(shownMeasure);
  const ranking = useRanking();
  if (!measure) return null;
  const { title, unit } = WORDS[measure];
  const highest = highestOf(valuesOf(ranking, measure));
  const progress = measure === 'carried' && ranking.carried?.size ? '' : progressOf(ranking);
  return (
    <section className="card legend" aria-label="Legend">
      <h2>{title}</h2>
      {highest > 0 &&
        STEPS.map(({ from, tint }, i) => (
          <p key={from} className="key">
            <i className="swatch" style={{ background: tint.color }} /> {figure(from * highest)} to{' '}
            {figure((STEPS[i - 1]?.from ?? 1) * highest)} {unit}
          </p>
        ))}
      <p className="note">
        {progress ||
          (highest > 0 ? 'Ghosted: less than that.' : 'No one part brings down another.')}
      </p>
    </section>
  );
}
