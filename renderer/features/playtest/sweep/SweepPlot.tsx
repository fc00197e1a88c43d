import { Fragment, type CSSProperties, type ReactElement } from 'react';
import type { Measure } from '../../../../shared/playtest/sweep/measure';
import { marginOf, passesIn, type PassingWindow } from '../../../../shared/playtest/sweep/results';
import type { Cell, Sweep } from '../../../../shared/playtest/sweep/sweep';
import { useEditor } from '../../../editor';
import { percent } from '../../../ui';
import { MeasurePlot } from './MeasurePlot';
import { sweepState, useSweep } from './sweepStore';

/** More labels than this along the bottom would run into each other. */
const MOST_LABELS = 12;

interface Marks {
  readonly window: PassingWindow | null;
  /** The cell that Apply would set. */
  readonly best?: Cell;
}

function CellButton({ cell, window, best }: Marks & { cell: Cell }): ReactElement {
  const editor = useEditor();
  const chosen = useSweep((state) => state.cell === cell);
  const passes = passesIn(cell);
  const runs = cell.trials.length;
  const done = cell.trials.every(({ passed }) => passed !== null);
  const values = cell.settings.map(({ value }) => value).join(', ');
  const margin = marginOf(cell);
  const label = `${values}: ${done ? `${passes} of ${runs} pass` : 'not finished'}${margin === null ? '' : `, margin ${percent(margin)}`}`;
  const look = !done ? 'pending' : passes === runs ? 'passing' : 'failing';
  return (
    <button
      className={`cell ${look} ${window?.cells.has(cell) ? 'in-window' : ''}`}
      style={{ '--rate': passes / runs } as CSSProperties}
      aria-label={label}
      aria-pressed={chosen}
      title={label}
      onClick={() => sweepState(editor).setState({ cell: chosen ? null : cell })}
    >
      {done && `${best === cell ? '★ ' : ''}${passes}/${runs}`}
      {margin !== null && passes === runs && ` · ${percent(margin)}`}
    </button>
  );
}

/** A band for one number and a heat map for two, with the second rising upward. */
export function SweepPlot({
  sweep,
  names: [across, up],
  measure,
  ...marks
}: Marks & {
  sweep: Sweep;
  /** The names of its axes. */
  names: readonly string[];
  measure: Measure | null;
}): ReactElement {
  const chosen = useSweep((state) => state.cell);
  // With two numbers, the plot is of the chosen cell's row.
  const plotted = sweep.grid.find((row) => chosen && row.includes(chosen)) ?? sweep.grid[0];
  const { values } = sweep.axes[0];
  const every = Math.ceil(values.length / MOST_LABELS);
  return (
    <div
      className={`sweep-plot scrolls ${measure ? 'measured' : ''}`}
      role="group"
      aria-label="Pass rate"
      style={{ '--columns': values.length, '--rows': sweep.grid.length } as CSSProperties}
    >
      {measure && <MeasurePlot cells={plotted} measure={measure} />}
      {sweep.grid.toReversed().map((row, i) => (
        <Fragment key={i}>
          <small>{row[0].settings.at(1)?.value}</small>
          {row.map((cell, column) => (
            <CellButton key={column} cell={cell} {...marks} />
          ))}
        </Fragment>
      ))}
      <span />
      {values.map((value, i) => (
        <small key={value}>{i % every === 0 && value}</small>
      ))}
      <small className="axis-names">
        {up && `↑ ${up} · `}→ {across}
      </small>
    </div>
  );
}
