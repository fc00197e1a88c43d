import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { parameterName } from '../../../../shared/playtest/sweep/catalogue';
import { sweepCsv } from '../../../../shared/playtest/sweep/csv';
import {
  describeWindow,
  marginOf,
  passingWindow,
  rankedByMargin,
  type PassingWindow,
} from '../../../../shared/playtest/sweep/results';
import type { Cell } from '../../../../shared/playtest/sweep/sweep';
import { displayName, nameIn } from '../../../../shared/project/project';
import { useEditor, useProject, useSelection } from '../../../editor';
import { Choice, IconButton, percent } from '../../../ui';
import { saveText } from '../../files';
import { RunRow } from '../scenarios/RunRow';
import { SweepForm } from './SweepForm';
import { SweepPlot } from './SweepPlot';
import { applySettings, differsBesides, sweepState, useSweep } from './sweepStore';
import './sweep.css';

function valuesOf({ settings }: Cell): string {
  return settings.map(({ value }) => value).join(', ');
}

/** Failures first. Of a less exact player's tries, only those that failed. */
function Trials({ cell }: { cell: Cell }): ReactElement {
  const trials = cell.trials.toSorted((a, b) => Number(a.passed ?? 2) - Number(b.passed ?? 2));
  const failedTries = cell.tries.filter(({ passed }) => passed === false);
  return (
    <ul className="scrolls trials" aria-label={`Runs at ${valuesOf(cell)}`}>
      {[...trials, ...failedTries].map((trial, i) => {
        const name = `${displayName(trial.scenario)}, ${i < trials.length ? '' : 'try with '}seed ${trial.scenario.seed}`;
        return <RunRow key={i} name={name} settings={cell.settings} {...trial} />;
      })}
    </ul>
  );
}

function verdictOf(
  window: PassingWindow | null,
  progress: number,
  names: readonly string[],
): string {
  if (progress < 1) return `Stopped at ${percent(progress)}`;
  if (!window) return 'No value passes everything. Click one to see what fails.';
  return describeWindow(window, names);
}

function ApplyButton({
  label,
  mark,
  cell,
}: {
  label: string;
  mark?: string;
  cell: Cell;
}): ReactElement {
  const editor = useEditor();
  return (
    <IconButton
      label={label}
      help="Writes them into the project, and runs the scenarios again."
      onClick={() => applySettings(editor, 'Apply sweep values', cell.settings)}
    >
      Apply {mark}
      {valuesOf(cell)}
    </IconButton>
  );
}

function Results(): ReactElement {
  const editor = useEditor();
  const { result, progress, busy, cell, error, quantity, building } = useSweep();
  const selected = useSelection((state) => state.building);
  const stale = useProject(
    (now) =>
      result !== null && differsBesides(result.sweep.grid[0][0].settings, result.project, now),
  );
  const targetsExist = useProject((now) =>
    result?.sweep.axes.every(({ path }) => parameterName(now, path) !== null),
  );
  if (error)
    return (
      <p className="empty bad" role="alert">
        {error}
      </p>
    );
  if (!result) {
    return (
      <p className="empty">
        Choose a number and press Sweep. Every scenario runs at every value, and the values at which
        all of them pass are marked.
      </p>
    );
  }
  const { sweep } = result;
  const names = sweep.axes.map(({ path }) => parameterName(result.project, path) ?? path);
  const window = passingWindow(sweep);
  const [widest] = busy ? [] : rankedByMargin(sweep);
  const best = busy ? undefined : (widest ?? window?.middle);
  const margin = widest
    ? `. The widest margin is ${percent(marginOf(widest) ?? 0)}, at ${valuesOf(widest)}`
    : '';
  const verdict = verdictOf(window, progress, names) + margin;
  const buildings = [...result.project.buildings.keys()].sort();
  const measured = [building, selected, buildings[0]].find(
    (id) => id !== null && buildings.includes(id),
  );
  const measure = quantity && measured && sweep.measures ? { building: measured, quantity } : null;
  return (
    <div className="panel">
      <div className="bar">
        {busy ? (
          <progress className="grows" aria-label="Sweep progress" value={progress} />
        ) : (
          <output className="grows" aria-label="Sweep result" title={verdict}>
            {verdict}
          </output>
        )}
        {quantity && !sweep.measures && <small className="warn">Sweep again to plot it</small>}
        {measure && (
          <Choice
            label="Building plotted"
            value={measure.building}
            options={buildings}
            show={(id) => nameIn(result.project, 'buildings', id)}
            onChange={(id) => sweepState(editor).setState({ building: id })}
          />
        )}
        {stale && <small className="warn">stale</small>}
        {targetsExist && cell && cell !== best && (
          <ApplyButton label="Apply the chosen values" cell={cell} />
        )}
        {targetsExist && best && (
          <ApplyButton
            label={widest ? 'Apply the widest margin' : 'Apply the middle'}
            mark="★ "
            cell={best}
          />
        )}
        <IconButton
          label="Export CSV…"
          icon={Download}
          disabled={busy}
          onClick={() =>
            void saveText(editor, 'sweep.csv', sweepCsv(sweep)).catch(editor.notifyError)
          }
        />
      </div>
      <div className="sweep-results">
        <SweepPlot sweep={sweep} window={window} best={best} names={names} measure={measure} />
        {cell && <Trials cell={cell} />}
      </div>
    </div>
  );
}

export function SweepPanel(): ReactElement {
  return (
    <div className="panel columns sweep">
      <SweepForm />
      <Results />
    </div>
  );
}
