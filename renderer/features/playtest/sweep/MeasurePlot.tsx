import type { ReactElement } from 'react';
import {
  spreadsIn,
  type Measure,
  type Quantity,
  type Spread,
} from '../../../../shared/playtest/sweep/measure';
import type { Cell } from '../../../../shared/playtest/sweep/sweep';
import { displayName } from '../../../../shared/project/project';
import { percent, rounded } from '../../../ui';

export const QUANTITY_NAMES: Record<Quantity, string> = {
  integrity: 'Integrity at the end',
  ignitedAt: 'When it catches fire',
  compromisedAt: 'When it is compromised',
  collapsedAt: 'When it collapses',
};
const COLORS = ['#ffb454', '#5cc8ff', '#3fe0a0', '#ff7ab8', '#c5a3ff', '#e8e06a'];

function spreadText({ min, mean, max, never }: Spread, show: (value: number) => string): string {
  if (min === null || mean === null || max === null) return 'never';
  const range = min === max ? '' : `, from ${show(min)} to ${show(max)}`;
  return `${show(mean)}${range}${never > 0 ? `; never in ${never} of the seeds` : ''}`;
}

/** For each scenario, a line through the means, with a bar over the seeds' spread. It lies over a row of cells. */
export function MeasurePlot({
  cells,
  measure,
}: {
  cells: readonly Cell[];
  measure: Measure;
}): ReactElement {
  const spreads = cells.map((cell) => spreadsIn(cell, measure));
  const scenarios = [
    ...new Map(cells[0].trials.map(({ scenario }) => [scenario.id, scenario])).values(),
  ];
  const isShare = measure.quantity === 'integrity';
  const highest = Math.max(
    0,
    ...spreads.flatMap((all) => [...all.values()].map(({ max }) => max ?? 0)),
  );
  const top = isShare ? 1 : Math.max(1, Math.ceil(highest));
  const show = (value: number): string => (isShare ? percent(value) : `${rounded(value, 2)} s`);
  const x = (column: number): string => `${(100 * (column + 0.5)) / cells.length}%`;
  const y = (value: number | null): string => `${100 - (100 * (value ?? 0)) / top}%`;
  return (
    <figure className="measure-plot" aria-label={QUANTITY_NAMES[measure.quantity]}>
      <figcaption>
        {scenarios.map((scenario, i) => (
          <small
            key={scenario.id}
            style={{ color: COLORS[i % COLORS.length] }}
            title={displayName(scenario)}
          >
            ● {displayName(scenario)}
          </small>
        ))}
      </figcaption>
      <svg>
        {[0, top / 2, top].map((level) => (
          <g key={level} className="grid">
            <line x1="0" x2="100%" y1={y(level)} y2={y(level)} />
            <text x="-4" y={y(level)}>
              {show(level)}
            </text>
          </g>
        ))}
        {scenarios.map((scenario, i) => (
          <g key={scenario.id} color={COLORS[i % COLORS.length]}>
            {spreads.map((all, column) => {
              const spread = all.get(scenario.id);
              if (!spread) return null;
              const before = spreads[column - 1]?.get(scenario.id)?.mean ?? null;
              const label = `${displayName(scenario)} at ${cells[column].settings[0].value}: ${spreadText(spread, show)}`;
              return (
                <g key={column} role="img" aria-label={label}>
                  <title>{label}</title>
                  {spread.mean === null ? (
                    <text className="never" x={x(column)} y="0">
                      ×
                    </text>
                  ) : (
                    <>
                      {before !== null && (
                        <line
                          x1={x(column - 1)}
                          y1={y(before)}
                          x2={x(column)}
                          y2={y(spread.mean)}
                        />
                      )}
                      <line
                        className="spread"
                        x1={x(column)}
                        x2={x(column)}
                        y1={y(spread.min)}
                        y2={y(spread.max)}
                      />
                      <circle cx={x(column)} cy={y(spread.mean)} r="3" />
                    </>
                  )}
                </g>
              );
            })}
          </g>
        ))}
      </svg>
    </figure>
  );
}
