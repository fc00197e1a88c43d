import { Download, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import { parameterName } from '../../../../shared/playtest/sweep/catalogue';
import { sweepCsv } from '../../../../shared/playtest/sweep/csv';
import {
  describeWindow,
  passingWindow,
  type PassingWindow,
} from '../../../../shared/playtest/sweep/results';
import type { Cell, Trial } from '../../../../shared/playtest/sweep/sweep';
import { displayName } from '../../../../shared/project/project';
import { useEditor, useProject, type Editor } from '../../../editor';
import { IconButton, percent } from '../../../ui';
import { saveText } from '../../files';
import { SweepForm } from './SweepForm';
import { SweepPlot } from './SweepPlot';
import { applyCell, isSweepStale, useSweep } from './sweepStore';
import './sweep.css';

function valuesOf({ settings }: Cell): string {
  return settings.map(({ value }) => value).join(', ');
}

function replay(editor: Editor, { scenario }: Trial, { settings }: Cell): void {
  try {
    editor.play.start(scenario, settings);
  } catch (error) {
    editor.notifyError(error);
  }
}

/** Failures first. */
function Trials({ cell }: { cell: Cell }): ReactElement {
  const editor = useEditor();
  const trials = cell.trials.toSorted((a, b) => Number(a.passed ?? 2) - Number(b.passed ?? 2));
  return (
    <ul className="scrolls trials" aria-label={`Runs at ${valuesOf(cell)}`}>
      {trials.map((trial, i) => {
        const { scenario, passed, failure } = trial;
        const why =
          failure && `${failure.check}: expected ${failure.expected}, but got ${failure.actual}`;
        const name = `${displayName(scenario)}, seed ${scenario.seed}`;
        return (
          <li key={i} className="lab-line">
            <button
              className="plain list-row"
              title={`Replay ${name}${why ? `\n${failure.subject} ${why}` : ''}`}
              onClick={() => replay(editor, trial, cell)}
            >
              <Play className={passed === null ? 'dim' : passed ? 'good' : 'bad'} />
              <span className="grows">{name}</span>
              <small className={passed ? 'good' : 'bad'}>
                {passed === null ? '' : passed ? 'pass' : 'fail'}
              </small>
            </button>
          </li>
        );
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
      onClick={() => applyCell(editor, cell)}
    >
      Apply {mark}
      {valuesOf(cell)}
    </IconButton>
  );
}

function Results(): ReactElement {
  const editor = useEditor();
  const { result, progress, busy, cell } = useSweep();
  const stale = useProject((now) => result !== null && isSweepStale(result, now));
  const targetsExist = useProject((now) =>
    result?.sweep.axes.every(({ path }) => parameterName(now, path) !== null),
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
  const middle = busy ? undefined : window?.middle;
  const verdict = verdictOf(window, progress, names);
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
        {stale && <small className="warn">stale</small>}
        {targetsExist && cell && cell !== middle && (
          <ApplyButton label="Apply the chosen values" cell={cell} />
        )}
        {targetsExist && middle && <ApplyButton label="Apply the middle" mark="★ " cell={middle} />}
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
        <SweepPlot sweep={sweep} window={window} names={names} />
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
