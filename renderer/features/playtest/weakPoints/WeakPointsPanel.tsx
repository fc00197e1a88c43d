import { Paintbrush, Play, Save, X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { runsAlike } from '../../../../shared/playtest/staleness';
import type { Solution } from '../../../../shared/playtest/weakPoints/search';
import { CommandButton, partName, useEditor, useProject } from '../../../editor';
import { countOf, IconButton, percent } from '../../../ui';
import { addScenario } from '../scenarios/scenarioEdits';
import {
  bestShare,
  cancelSearch,
  PAINT_COLORS,
  useWeakPoints,
  weakPointsState,
} from './weakPointStore';

function SolutionRow({ solution, stale }: { solution: Solution; stale: boolean }): ReactElement {
  const editor = useEditor();
  const { sticks, against, scenario } = solution;
  const name = `${countOf(sticks, 'stick')} at ${[...new Set(against)].map((id) => partName(editor, id)).join(', ')}`;
  function save(): void {
    addScenario(editor, name, scenario);
    editor.notify(`Saved the scenario ${name}.`);
  }
  return (
    <li className="lab-line">
      <button
        className="plain list-row"
        title="Watch it"
        onClick={() => editor.play.start(scenario)}
      >
        <Play />
        <span className="grows">{name}</span>
      </button>
      <IconButton
        label="Save as a scenario"
        help={stale ? 'The project has changed: search again first.' : undefined}
        icon={Save}
        disabled={stale}
        onClick={save}
      />
    </li>
  );
}

export function WeakPointsPanel(): ReactElement {
  const editor = useEditor();
  const { found, project, progress, finished, painting } = useWeakPoints();
  useEffect(() => {
    weakPointsState(editor).setState({ panelShown: true });
    return () => weakPointsState(editor).setState({ panelShown: false });
  }, [editor]);
  const stale = useProject((now) => project !== null && !runsAlike(project, now));
  const sticks = countOf(found?.sticks ?? 1, 'stick');
  const answer = found?.solutions.length
    ? `The fewest found is ${sticks}. Each plan was confirmed by a full run.`
    : `No way was found with up to ${sticks}.`;
  return (
    <div className="panel">
      <div className="bar">
        {progress === null ? (
          <CommandButton id="weakPoints.search">Search</CommandButton>
        ) : (
          <>
            <IconButton label="Cancel the search" icon={X} onClick={() => cancelSearch(editor)}>
              Cancel
            </IconButton>
            <span>Trying {sticks}</span>
            <progress aria-label="Search progress" value={progress} />
          </>
        )}
        <output className="grows" aria-label="Search result">
          {finished && answer}
        </output>
        {stale && <small className="warn">stale</small>}
        {found && found.paint.size > 0 && (
          <>
            <small title="How much of the objectives one stick there achieves at once">
              One stick: 0%
            </small>
            <i
              className="paint-scale"
              style={{ background: `linear-gradient(90deg, ${PAINT_COLORS.join()})` }}
            />
            <small>{percent(bestShare(found.paint))}</small>
            <IconButton
              label="Paint weak points"
              icon={Paintbrush}
              pressed={painting}
              onClick={() => weakPointsState(editor).setState({ painting: !painting })}
            />
          </>
        )}
      </div>
      {!found && progress === null && (
        <p className="empty">
          Add an objective in the Mission panel, then search for the fewest sticks of dynamite that
          meet it.
        </p>
      )}
      <ul className="scrolls" aria-label="Plans">
        {found?.solutions.map((solution, i) => (
          <SolutionRow key={i} solution={solution} stale={stale} />
        ))}
      </ul>
    </div>
  );
}
