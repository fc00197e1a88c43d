import { useEffect, useState, type ReactElement } from 'react';
import { firstFailure, type Check } from '../../../../shared/playtest/expectations';
import { applySetting, withValues, type Setting } from '../../../../shared/project/parameters';
import { proposeScenario } from '../../../../shared/playtest/proposeScenario';
import { runsAlike } from '../../../../shared/playtest/staleness';
import { describeSetting, parameterName } from '../../../../shared/playtest/sweep/catalogue';
import { describeExpectation } from '../../../../shared/playtest/wording';
import type { Project } from '../../../../shared/project/project';
import type { Expectation, Scenario } from '../../../../shared/project/schema';
import { toggled, useEditor, type Editor } from '../../../editor';
import { countOf, Modal } from '../../../ui';
import { backgroundTask } from '../jobs/backgroundTask';
import { addScenario } from './scenarioEdits';

const taskOf = backgroundTask(() => undefined);

interface Saved {
  readonly scenario: Scenario;
  readonly settings: readonly Setting[];
}

interface SaveRunProps {
  readonly proposed: Scenario;
  /** The project that the run used, and the values that it tried in place of the project's. */
  readonly seen: Project;
  readonly tried: readonly Setting[];
  readonly close: (saved: Saved | null) => void;
}

/** The expectations that would fail in a project that differs from the run's. Null until known. */
function useFailures(
  proposed: Scenario,
  project: Project | null,
): ReadonlyMap<Expectation, Check> | null {
  const editor = useEditor();
  const [found, setFound] = useState<{ project: Project; failures: Map<Expectation, Check> }>();
  useEffect(() => {
    if (!project) return;
    void taskOf(editor).start(project, async (runJob) => {
      const { checksOf } = await runJob({ scenario: proposed });
      const failures = proposed.expect.flatMap((expectation, i) => {
        const failure = firstFailure(checksOf[i]);
        return failure ? [[expectation, failure] as const] : [];
      });
      setFound({ project, failures: new Map(failures) });
    });
    return () => taskOf(editor).cancel();
  }, [editor, proposed, project]);
  if (!project) return new Map();
  return found?.project === project ? found.failures : null;
}

function SaveRunDialog({ proposed, seen, tried, close }: SaveRunProps): ReactElement {
  const editor = useEditor();
  const [name, setName] = useState(proposed.name ?? '');
  const [applies, setApplies] = useState(true);
  const [withTried] = useState(() => withValues(editor.project, tried));
  const project = applies ? withTried : editor.project;
  const differs = !runsAlike(seen, project);
  const failures = useFailures(proposed, differs ? project : null);
  // Each is kept unless it would fail, and a click turns that round.
  const [turned, setTurned] = useState(() => new Set<Expectation>());
  const isKept = (one: Expectation): boolean => turned.has(one) === (failures?.has(one) ?? false);
  return (
    <Modal title="Save the run as a scenario" onDismiss={() => close(null)}>
      <form
        className="save-run"
        onSubmit={(event) => {
          event.preventDefault();
          const expect = proposed.expect.filter(isKept);
          const scenario = { ...proposed, name: name.trim() || proposed.name, expect };
          close({ scenario, settings: applies ? tried : [] });
        }}
      >
        <input
          aria-label="Scenario name"
          autoFocus
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setName(target.value)}
        />
        {tried.length > 0 && (
          <label>
            <input type="checkbox" checked={applies} onChange={() => setApplies(!applies)} />
            Also set {tried.map((one) => describeSetting(project, one)).join(' and ')}, as the run
            did
          </label>
        )}
        {differs && (
          <p className="warn" role="status">
            The project is not as it was in this run.{' '}
            {!failures
              ? 'Running it again to see what still holds…'
              : failures.size > 0
                ? 'What no longer holds is left out.'
                : 'These expectations still hold.'}
          </p>
        )}
        <p className="dim">
          {countOf(proposed.actions.length, 'action')} in {proposed.duration.toFixed(2)} s. Keep the
          expectations that say what you mean:
        </p>
        <div className="scrolls">
          {proposed.expect.map((expectation, i) => (
            <label key={i}>
              <input
                type="checkbox"
                checked={isKept(expectation)}
                onChange={() => setTurned(toggled(turned, expectation))}
              />
              {describeExpectation(project, expectation)}
              {failures?.has(expectation) && (
                <small className="bad">now {failures.get(expectation)?.actual}</small>
              )}
            </label>
          ))}
        </div>
        <footer>
          <button type="button" onClick={() => close(null)}>
            Cancel
          </button>
          <button className="primary" disabled={!failures}>
            Save scenario
          </button>
        </footer>
      </form>
    </Modal>
  );
}

export function canSaveRun(editor: Editor): boolean {
  const { latest, phase } = editor.play.state;
  return phase !== 'starting' && latest !== null && latest.ticks > 0;
}

/** Saves the latest run, as far as it went, even after Stop. */
export async function saveRun(editor: Editor): Promise<void> {
  editor.play.scrubTo(Infinity);
  const { script, latest } = editor.play.state;
  if (!script || !latest) return;
  const { project } = editor;
  const proposed = proposeScenario(
    project,
    { ...script, ...latest },
    `Run ${project.scenarios.length + 1}`,
  );
  const tried = latest.settings.filter(
    (setting) =>
      parameterName(project, setting.path) !== null &&
      !runsAlike(project, withValues(project, [setting])),
  );
  const saved = await editor.dialogs.show<Saved>((close) => (
    <SaveRunDialog proposed={proposed} seen={latest.project} tried={tried} close={close} />
  ));
  if (!saved?.scenario.name) return;
  addScenario(editor, saved.scenario.name, saved.scenario, (draft) => {
    for (const setting of saved.settings) applySetting(draft, setting);
  });
  editor.notify(`Saved the scenario ${saved.scenario.name}.`);
}
