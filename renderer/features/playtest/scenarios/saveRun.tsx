import { useState, type ReactElement } from 'react';
import { proposeScenario } from '../../../../shared/playtest/proposeScenario';
import { describeExpectation } from '../../../../shared/playtest/wording';
import type { Scenario } from '../../../../shared/project/schema';
import { toggled, useEditor, type Editor } from '../../../editor';
import { countOf, Modal } from '../../../ui';
import { addScenario } from './scenarioEdits';

function SaveRunDialog({
  proposed,
  close,
}: {
  proposed: Scenario;
  close: (scenario: Scenario | null) => void;
}): ReactElement {
  const editor = useEditor();
  const [name, setName] = useState(proposed.name ?? '');
  const [kept, setKept] = useState(() => new Set(proposed.expect));
  const expect = proposed.expect.filter((expectation) => kept.has(expectation));
  return (
    <Modal title="Save the run as a scenario" onDismiss={() => close(null)}>
      <form
        className="save-run"
        onSubmit={(event) => {
          event.preventDefault();
          close({ ...proposed, name: name.trim() || proposed.name, expect });
        }}
      >
        <input
          aria-label="Scenario name"
          autoFocus
          value={name}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setName(target.value)}
        />
        <p className="dim">
          {countOf(proposed.actions.length, 'action')} in {proposed.duration.toFixed(2)} s. Keep the
          expectations that say what you mean:
        </p>
        <div className="scrolls">
          {proposed.expect.map((expectation, i) => (
            <label key={i}>
              <input
                type="checkbox"
                checked={kept.has(expectation)}
                onChange={() => setKept(toggled(kept, expectation))}
              />
              {describeExpectation(editor.project, expectation)}
            </label>
          ))}
        </div>
        <footer>
          <button type="button" onClick={() => close(null)}>
            Cancel
          </button>
          <button className="primary">Save scenario</button>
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
  const project = editor.project;
  const proposed = proposeScenario(
    project,
    { ...script, ...latest },
    `Run ${project.scenarios.length + 1}`,
  );
  const scenario = await editor.dialogs.show<Scenario>((close) => (
    <SaveRunDialog proposed={proposed} close={close} />
  ));
  if (!scenario?.name) return;
  addScenario(editor, scenario.name, scenario);
  editor.notify(`Saved the scenario ${scenario.name}.`);
}
