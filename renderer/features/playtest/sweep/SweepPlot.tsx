import { Fragment, type CSSProperties, type ReactElement } from 'react';
import { passesIn, type PassingWindow } from '../../../../shared/playtest/sweep/results';
import type { Cell, Sweep } from '../../../../shared/playtest/sweep/sweep';
import { useEditor } from '../../../editor';
import { sweepState, useSweep } from './sweepStore';

/** More labels than this along the bottom would run into each other. */
const MOST_LABELS = 12;

function CellButton({ cell, window }: { cell: Cell; window: PassingWindow | null }): ReactElement {
  const editor = useEditor();
  const chosen = useSweep((state) => state.cell === cell);
  const passes = passesIn(cell);
  const runs = cell.trials.length;
  const done = cell.trials.every(({ passed }) => passed !== null);
  const values = cell.settings.map(({ value }) => value).join(', ');
  const label = `${values}: ${done ? `${passes} of ${runs} pass` : 'not finished'}`;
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
      {done && `${window?.middle === cell ? '★ ' : ''}${passes}/${runs}`}
    </button>
  );
}

/** A band for one number and a heat map for two, with the second rising upward. */
export function SweepPlot({
  sweep,
  window,
  names: [across, up],
}: {
  sweep: Sweep;
  /** The names of its axes. */
  names: readonly string[];
  window: PassingWindow | null;
}): ReactElement {
  const { values } = sweep.axes[0];
  const every = Math.ceil(values.length / MOST_LABELS);
  return (
    <div
      className="sweep-plot scrolls"
      role="group"
      aria-label="Pass rate"
      style={{ '--columns': values.length, '--rows': sweep.grid.length } as CSSProperties}
    >
      {sweep.grid.toReversed().map((row, i) => (
        <Fragment key={i}>
          <small>{row[0].settings.at(1)?.value}</small>
          {row.map((cell, column) => (
            <CellButton key={column} cell={cell} window={window} />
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
