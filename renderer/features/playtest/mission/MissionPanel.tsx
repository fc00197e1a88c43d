import type { ReactElement } from 'react';
import { useEditor } from '../../../editor';
import { labViewState, useLabView } from '../scenarios/labView';
import { ScenarioEditor } from '../scenarios/ScenarioEditor';
import { RulesEditor } from './RulesEditor';

const PAGES = [
  ['Rules', 'The briefing, objectives and loadout'],
  ['Scenario', "The chosen scenario's actions and expectations"],
] as const;

export function MissionPanel(): ReactElement {
  const editor = useEditor();
  const shown = useLabView(({ page }) => page);
  return (
    <div className="panel">
      <div className="bar segmented">
        {PAGES.map(([page, help]) => (
          <button
            key={page}
            title={help}
            aria-pressed={page === shown}
            onClick={() => labViewState(editor).setState({ page })}
          >
            {page}
          </button>
        ))}
      </div>
      <div className="scrolls">{shown === 'Rules' ? <RulesEditor /> : <ScenarioEditor />}</div>
    </div>
  );
}
