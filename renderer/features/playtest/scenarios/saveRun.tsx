import { useState, type ReactElement } from 'react';
import { proposeScenario } from '../../../../shared/playtest/proposeScenario';
import { describeExpectation } from '../../../../shared/playtest/wording';
import type { Scenario } from '../../../../shared/project/schema';
import { Modal } from '../../../dialogs/Modal';
import { scrubTo } from '../../../play/playback';
import { usePlay } from '../../../play/playStore';
import { showDialog } from '../../../stores/dialogs';
import { currentProject } from '../../../stores/document';
import { notify } from '../../../stores/notices';
import { toggled } from '../../../stores/selection';
import { countOf } from '../../../wording';
import { addScenario } from './scenarioEdits';

function SaveRunDialog({
  proposed,
  close,
}: {
  proposed: Scenario;
  close: (scenario: Scenario | null) => void;
}): ReactElement {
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
              {describeExpectation(currentProject(), expectation)}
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

export function canSaveRun(): boolean {
  const { latest, phase } = usePlay.getState();
  return phase !== 'starting' && latest !== null && latest.ticks > 0;
}

/** Saves the latest run, as far as it went, even after Stop. */
export async function saveRun(): Promise<void> {
  scrubTo(Infinity);
  const { script, latest } = usePlay.getState();
  if (!script || !latest) return;
  const project = currentProject();
  const proposed = proposeScenario(
    project,
    { ...script, ...latest },
    `Run ${project.scenarios.length + 1}`,
  );
  const scenario = await showDialog<Scenario>((close) => (
    <SaveRunDialog proposed={proposed} close={close} />
  ));
  if (!scenario?.name) return;
  addScenario(scenario.name, scenario);
  notify(`Saved the scenario ${scenario.name}.`);
}
