import {
  Check,
  CircleDashed,
  ListChecks,
  Loader,
  Pencil,
  Play,
  TriangleAlert,
  X,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { fireModelNotes } from '../../../../shared/export/exportMission';
import type { Check as ScenarioCheck } from '../../../../shared/playtest/expectations';
import { describeCheck } from '../../../../shared/playtest/wording';
import { displayName, type Project } from '../../../../shared/project/project';
import type { Scenario } from '../../../../shared/project/schema';
import { CommandButton, useEditor, usePlay, useProject } from '../../../editor';
import { IconButton, percent } from '../../../ui';
import { useGodotResults } from './godotResults';
import { showScenarioEditor } from './labView';
import { cancelMargins, useMargins } from './margins';
import { MarginBadge, MarginView } from './MarginView';
import { useChosenScenario } from './scenarioEdits';
import { cancelTests, isStale, testScenarios, useScenarioResults } from './scenarioResults';

const LOOKS = {
  pass: [Check, 'good'],
  fail: [X, 'bad'],
  running: [Loader, 'dim'],
  'no checks': [TriangleAlert, 'warn'],
  'not run': [CircleDashed, 'dim'],
} as const;

type ScenarioProps = { project: Project; scenario: Scenario };

function FireModelNote({ project }: { project: Project }): ReactElement | null {
  const hasBurnt = useGodotResults(({ byId }) => [...byId.values()].some(({ burnt }) => burnt));
  const [note] = hasBurnt ? fireModelNotes(project) : [];
  return note ? <p className="note warn">{note}</p> : null;
}

function GodotVerdict({ project, scenario }: ScenarioProps): ReactElement | null {
  const tested = useGodotResults(({ byId }) => byId.get(scenario.id));
  const running = useGodotResults((state) => state.running !== null);
  if (running) return <small className="dim">Godot…</small>;
  if (!tested || scenario.expect.length === 0) return null;
  const verdict = tested.result.passed ? 'pass' : 'fail';
  const stale = isStale(tested, project, scenario);
  return (
    <small className={stale ? 'warn' : LOOKS[verdict][1]}>Godot: {stale ? 'stale' : verdict}</small>
  );
}

function ScenarioRow({ project, scenario }: ScenarioProps): ReactElement {
  const editor = useEditor();
  const tested = useScenarioResults(({ byId }) => byId.get(scenario.id));
  const running = useScenarioResults((state) => state.running.has(scenario.id));
  const chosen = usePlay(({ scenarioId }) => scenarioId === scenario.id);
  const verdict = tested?.result.passed ? 'pass' : 'fail';
  const outcome = running ? 'running' : tested ? verdict : 'not run';
  const status = scenario.expect.length === 0 ? 'no checks' : outcome;
  const stale = tested && status === verdict && isStale(tested, project, scenario);
  const [Icon, tone] = LOOKS[status];
  return (
    <li className="lab-line">
      <button
        className="plain list-row"
        aria-current={chosen}
        title={displayName(scenario)}
        onClick={() => editor.play.setState({ scenarioId: scenario.id })}
      >
        <Icon className={stale ? 'dim' : tone} />
        <span className="grows">{displayName(scenario)}</span>
        <MarginBadge project={project} scenario={scenario} />
        <small className={stale ? 'warn' : tone}>{stale ? `${status}, stale` : status}</small>
        <GodotVerdict project={project} scenario={scenario} />
      </button>
    </li>
  );
}

function Actual({ check: { passed, actual } }: { check: ScenarioCheck }): ReactElement {
  return (
    <td className={passed ? 'good' : 'bad'}>
      {passed ? '✓' : '✗'} {actual}
    </td>
  );
}

type CheckProps = { project: Project; check: ScenarioCheck; inGodot?: ScenarioCheck };

function CheckRow({ project, check, inGodot }: CheckProps): ReactElement {
  const what = `${describeCheck(project, check)}${check.at === null ? '' : ` at ${check.at} s`}`;
  return (
    <tr>
      <td title={what}>{what}</td>
      <td>{check.expected}</td>
      <Actual check={check} />
      {inGodot && <Actual check={inGodot} />}
    </tr>
  );
}

function Checks({ project, scenario }: ScenarioProps): ReactElement {
  const editor = useEditor();
  const tested = useScenarioResults(({ byId }) => byId.get(scenario.id));
  const godot = useGodotResults(({ byId }) => byId.get(scenario.id));
  const isPaired = tested && godot && !isStale(godot, tested.project, tested.scenario);
  const checks = tested?.result.checks
    .map((check, i) => ({ check, inGodot: isPaired ? godot.result.checks[i] : undefined }))
    .sort((a, b) => Number(a.check.passed) - Number(b.check.passed));
  return (
    <div className="panel">
      <div className="bar">
        <strong className="grows">{displayName(scenario)}</strong>
        {tested && isStale(tested, project, scenario) && (
          <small className="warn">Edited since this ran</small>
        )}
        <IconButton
          label="Test only this scenario"
          icon={ListChecks}
          onClick={() => void testScenarios(editor, scenario)}
        />
        <IconButton
          label="Watch scenario"
          icon={Play}
          onClick={() => editor.play.start(scenario)}
        />
        <IconButton
          label="Edit scenario"
          icon={Pencil}
          onClick={() => showScenarioEditor(editor)}
        />
      </div>
      <div className="scrolls">
        {tested && tested.result.fireDetailReducedAt !== null && (
          <p className="note warn">
            Fire detail was reduced from {tested.result.fireDetailReducedAt.toFixed(1)} s: it
            reached its cap on cells.
          </p>
        )}
        {scenario.expect.length > 0 && <MarginView project={project} scenario={scenario} />}
        {scenario.expect.length === 0 && (
          <p className="empty">
            It has no expectations, so it checks nothing. Edit it to add some.
          </p>
        )}
        {!checks && scenario.expect.length > 0 && (
          <p className="empty">Run the scenarios to see expected and actual values.</p>
        )}
        {tested && checks && checks.length > 0 && (
          <table className="lab-table" aria-label="Checks">
            <thead>
              <tr>
                <th>Check</th>
                <th>Expected</th>
                <th>Actual</th>
                {checks[0].inGodot && <th>In Godot</th>}
              </tr>
            </thead>
            <tbody>
              {checks.map((row, i) => (
                <CheckRow key={i} project={tested.project} {...row} />
              ))}
            </tbody>
          </table>
        )}
      </div>
    </div>
  );
}

export function ScenariosPanel(): ReactElement {
  const editor = useEditor();
  const project = useProject((current) => current);
  const chosen = useChosenScenario();
  const busy = useScenarioResults(({ running }) => running.size > 0);
  const progress = useMargins((state) => state.progress);
  const failed = useScenarioResults(({ byId }) =>
    project.scenarios.find(({ id }) => byId.get(id)?.result.passed === false),
  );
  const shown = chosen ?? failed;
  return (
    <div className="panel columns">
      <div className="panel lab-side">
        <div className="bar">
          {busy ? (
            <IconButton label="Cancel the run" icon={X} onClick={() => cancelTests(editor)}>
              Cancel
            </IconButton>
          ) : (
            <CommandButton id="scenario.testAll">Run all</CommandButton>
          )}
          {progress === null ? (
            <CommandButton id="scenario.margins">Margins</CommandButton>
          ) : (
            <IconButton label="Cancel the tries" icon={X} onClick={() => cancelMargins(editor)}>
              {percent(progress)}
            </IconButton>
          )}
          <CommandButton id="scenario.testInGodot">Godot</CommandButton>
          <span className="grows" />
          <CommandButton id="scenario.saveRun">Save run</CommandButton>
          <CommandButton id="scenario.new">New</CommandButton>
        </div>
        <FireModelNote project={project} />
        <ul className="scrolls" aria-label="Scenario results">
          {project.scenarios.map((scenario) => (
            <ScenarioRow key={scenario.id} project={project} scenario={scenario} />
          ))}
        </ul>
      </div>
      {shown ? (
        <Checks project={project} scenario={shown} />
      ) : (
        <p className="empty">
          {project.scenarios.length > 0
            ? 'Choose a scenario to see its checks.'
            : 'Press Play, do something, then Save run: it becomes a test that you can run after every edit.'}
        </p>
      )}
    </div>
  );
}
