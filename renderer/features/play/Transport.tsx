import type { ReactElement } from 'react';
import { displayName } from '../../../shared/project/project';
import { secondsAt } from '../../../shared/simulation';
import { CommandButton, useEditing, useEditor, usePlay, useProject } from '../../editor';
import { Choice } from '../../ui';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

function Clock(): ReactElement {
  const tick = usePlay((state) => state.frame?.tick ?? 0);
  return (
    <output
      className="clock"
      aria-label="Run time"
      aria-live="off"
      data-tick={tick}
      title={`Tick ${tick}`}
    >
      {secondsAt(tick).toFixed(2)} s
    </output>
  );
}

export function Transport(): ReactElement {
  const editor = useEditor();
  const scenarios = useProject((project) => project.scenarios);
  const scenarioId = usePlay((state) => state.scenarioId);
  const speed = usePlay((state) => state.speed);
  const editing = useEditing();
  // A sweep's or a search's run need not be of the chosen scenario.
  const script = usePlay((state) => (editing ? null : state.script));
  const chosen = scenarios.find(({ id }) => id === (script ? script.id : scenarioId));
  const shown = chosen ?? (script?.id === undefined ? null : { id: script.id, name: script.name });
  return (
    <div className="transport" role="toolbar" aria-label="Run">
      <Choice<{ id: string; name?: string } | null>
        label="Scenario"
        value={shown}
        options={[null, ...scenarios]}
        show={(scenario) => (scenario ? displayName(scenario) : 'Free play')}
        disabled={!editing}
        onChange={(scenario) => editor.play.setState({ scenarioId: scenario?.id ?? null })}
      />
      <CommandButton id="play.start" className="primary">
        Play
      </CommandButton>
      {editor.commands.idsIn('Run', 'starts').map((id) => (
        <CommandButton key={id} id={id} />
      ))}
      {['pause', 'stepBack', 'step', 'stop', 'replay'].map((name) => (
        <CommandButton key={name} id={`play.${name}`} />
      ))}
      <Choice
        label="Speed"
        value={speed}
        options={SPEEDS}
        show={(value) => `${value}×`}
        onChange={(value) => editor.play.setState({ speed: value })}
      />
      <Clock />
    </div>
  );
}
