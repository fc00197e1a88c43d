import { Check, Plus, Search, Trash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { valueAt } from '../../../../shared/project/parameters';
import { SOUND_RATE } from '../../../../shared/playtest/margin/margin';
import { parameterName, sweepableParameters } from '../../../../shared/playtest/sweep/catalogue';
import type { Standing } from '../../../../shared/playtest/tuning/findValues';
import { MOST_NUMBERS, type ValueRange } from '../../../../shared/playtest/tuning/space';
import { displayName } from '../../../../shared/project/project';
import { useEditor, useProject, useSelection } from '../../../editor';
import { IconButton, percent } from '../../../ui';
import { ParameterChoice, ScenarioChecklist } from '../sweep/ParameterChoice';
import { RangeFields } from '../sweep/SweepForm';
import { applySettings, differsBesides } from '../sweep/sweepStore';
import {
  cancelSearch,
  defaultRange,
  startSearch,
  tuningState,
  useTuning,
  type Found,
} from './tuningStore';

function TuningForm(): ReactElement {
  const editor = useEditor();
  const project = useProject((current) => current);
  const building = useSelection((state) => state.building);
  const { ranges: chosen, skipped, progress } = useTuning();
  const parameters = sweepableParameters(project);
  const exists = (path: string): boolean => parameters.some((known) => known.path === path);
  const usual = ['compromiseThreshold', 'totalHealth']
    .map((field) => `buildings.${building}.${field}`)
    .filter(exists);
  const kept = chosen.filter(({ path }) => exists(path));
  const offered = usual.length > 0 ? usual : [parameters[0].path];
  const ranges = kept.length > 0 ? kept : offered.map((path) => defaultRange(project, path));
  const setRanges = (changed: readonly ValueRange[]): void =>
    tuningState(editor).setState({ ranges: changed });
  const unused = [`groups.${building}:post.health`, ...parameters.map(({ path }) => path)].find(
    (path) => exists(path) && !ranges.some((range) => range.path === path),
  );
  const busy = progress !== null;
  return (
    <div className="panel lab-side">
      <div className="bar">
        <IconButton
          label={busy ? 'Cancel the search' : 'Find values'}
          help="Searches the ranges, in the background, for the values that pass every scenario with the widest margin."
          icon={busy ? X : Search}
          onClick={() => (busy ? cancelSearch(editor) : void startSearch(editor, ranges))}
        >
          {busy ? 'Cancel' : 'Find values'}
        </IconButton>
        <IconButton
          label="Let another number change"
          icon={Plus}
          disabled={ranges.length === MOST_NUMBERS || !unused}
          onClick={() => unused && setRanges([...ranges, defaultRange(project, unused)])}
        >
          Number
        </IconButton>
      </div>
      <div className="scrolls">
        {ranges.map((range, i) => (
          <div key={i} className="sweep-axis">
            <ParameterChoice
              label={`Number ${i + 1}`}
              path={range.path}
              parameters={parameters}
              onChange={(path) => setRanges(ranges.with(i, defaultRange(project, path)))}
            />
            <RangeFields
              name={`Number ${i + 1}`}
              range={range}
              ends={['from', 'to']}
              onChange={(changed) => setRanges(ranges.with(i, changed))}
            />
            <IconButton
              label={`Remove number ${i + 1}`}
              icon={Trash2}
              disabled={ranges.length === 1}
              onClick={() => setRanges(ranges.toSpliced(i, 1))}
            />
          </div>
        ))}
        <ScenarioChecklist
          skipped={skipped}
          onChange={(ids) => tuningState(editor).setState({ skipped: ids })}
        />
      </div>
    </div>
  );
}

function StandingCell({ passed, passRate, tries }: Standing): ReactElement {
  const tone = !passed ? 'bad' : (passRate ?? 1) < SOUND_RATE ? 'warn' : 'good';
  return (
    <td className={tone}>
      {passed ? 'pass' : 'fail'}
      {passRate !== null && `, margin ${percent(passRate)} of ${tries} tries`}
    </td>
  );
}

function verdictOf({ conflict, setsTried }: Found): string {
  const names = conflict.map((scenario) => `“${displayName(scenario)}”`);
  if (names.length === 0) return 'These values pass every scenario.';
  if (names.length === 1)
    return `None of ${setsTried} sets of values passed ${names[0]}. Widen the ranges, or let another number change.`;
  return `${names.join(' and ')} conflict: none of ${setsTried} sets of values passed them together.`;
}

function Findings({ found }: { found: Found }): ReactElement {
  const editor = useEditor();
  const { project, scenarios, settings, before, after, conflict } = found;
  const stale = useProject((now) => differsBesides(settings, project, now));
  const gone = useProject((now) => settings.find(({ path }) => parameterName(now, path) === null));
  return (
    <div className="panel">
      <div className="bar wraps">
        <output className={`grows ${conflict.length > 0 ? 'warn' : ''}`} aria-label="Search result">
          {verdictOf(found)}
        </output>
        {stale && (
          <small className="warn">
            {gone ? `${parameterName(project, gone.path)} is no longer in the project` : 'stale'}
          </small>
        )}
        {conflict.length === 0 && (
          <IconButton
            label="Apply the values found"
            help="Writes them into the project as one undo step, and runs the scenarios again."
            icon={Check}
            disabled={gone !== undefined}
            onClick={() => applySettings(editor, 'Apply found values', settings)}
          >
            Apply
          </IconButton>
        )}
      </div>
      <div className="scrolls">
        <table className="lab-table findings" aria-label="Before and after">
          <thead>
            <tr>
              <th>Number or scenario</th>
              <th>Before</th>
              <th>{conflict.length > 0 ? 'Nearest' : 'After'}</th>
            </tr>
          </thead>
          <tbody>
            {settings.map(({ path, value }) => (
              <tr key={path}>
                <td>{parameterName(project, path)}</td>
                <td>{valueAt(project, path)}</td>
                <td>{value}</td>
              </tr>
            ))}
            {scenarios.map((scenario, i) => (
              <tr key={scenario.id}>
                <td title={displayName(scenario)}>{displayName(scenario)}</td>
                <StandingCell {...before[i]} />
                <StandingCell {...after[i]} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Outcome(): ReactElement {
  const { progress, found, error } = useTuning();
  if (found) return <Findings found={found} />;
  if (error)
    return (
      <p className="empty bad" role="alert">
        {error}
      </p>
    );
  if (progress !== null) {
    return (
      <div className="bar">
        <progress className="grows" aria-label="Search progress" value={progress} />
      </div>
    );
  }
  return (
    <p className="empty">
      Your scenarios say what should happen. Choose the numbers that may change, and press Find
      values to make it so.
    </p>
  );
}

export function TuningPanel(): ReactElement {
  return (
    <div className="panel columns sweep">
      <TuningForm />
      <Outcome />
    </div>
  );
}
