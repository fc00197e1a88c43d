import { Menubar } from 'radix-ui';
import type { ReactElement } from 'react';
import { displayName } from '../../shared/project/project';
import { secondsAt } from '../../shared/simulation';
import { allMenus } from '../commands/registry';
import { Choice } from '../controls/Choice';
import { CommandButton } from '../controls/CommandButton';
import { CommandItems } from '../controls/CommandItems';
import { host } from '../files/host';
import icon from '../icon.svg';
import { usePlay } from '../play/playStore';
import { isDirty, useDocument, useProject } from '../stores/document';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8];

function Menus(): ReactElement {
  return (
    <Menubar.Root className="menubar">
      {allMenus().map(({ label, groups }) => (
        <Menubar.Menu key={label}>
          <Menubar.Trigger className="quiet">{label}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" align="start" sideOffset={4}>
              <CommandItems groups={groups} kind={Menubar} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  );
}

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

function Transport(): ReactElement {
  const scenarios = useProject((project) => project.scenarios);
  const scenarioId = usePlay((state) => state.scenarioId);
  const speed = usePlay((state) => state.speed);
  const editing = usePlay((state) => state.phase === 'editing');
  return (
    <div className="transport" role="toolbar" aria-label="Run">
      <Choice
        label="Scenario"
        value={scenarios.find(({ id }) => id === scenarioId) ?? null}
        options={[null, ...scenarios]}
        show={(scenario) => (scenario ? displayName(scenario) : 'Free play')}
        disabled={!editing}
        onChange={(scenario) => usePlay.setState({ scenarioId: scenario?.id ?? null })}
      />
      <CommandButton id="play.start" className="primary">
        Play
      </CommandButton>
      {['pause', 'stepBack', 'step', 'stop', 'replay'].map((name) => (
        <CommandButton key={name} id={`play.${name}`} />
      ))}
      <Choice
        label="Speed"
        value={speed}
        options={SPEEDS}
        show={(value) => `${value}×`}
        onChange={(value) => usePlay.setState({ speed: value })}
      />
      <Clock />
    </div>
  );
}

export function TopBar(): ReactElement {
  const fileName = useDocument((state) => state.fileName);
  const dirty = useDocument(isDirty);
  return (
    <header className="top-bar">
      <div>
        <img src={icon} alt="Matchwood" />
        {!host.desktop && <Menus />}
      </div>
      <Transport />
      <div className="document">
        <span className="file-name" title={fileName}>
          {dirty && <i role="img" aria-label="Unsaved changes" />}
          {fileName}
        </span>
        {['edit.undo', 'edit.redo', 'file.save'].map((id) => (
          <CommandButton key={id} id={id} />
        ))}
        <CommandButton id="file.export">Export</CommandButton>
      </div>
    </header>
  );
}
