import { Paintbrush, Play, Save, X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { runsAlike } from '../../../../shared/playtest/staleness';
import type { Solution } from '../../../../shared/playtest/weakPoints/search';
import { CommandButton } from '../../../controls/CommandButton';
import { IconButton } from '../../../controls/IconButton';
import { partName } from '../../../controls/PartName';
import { play } from '../../../play/playback';
import { useProject } from '../../../stores/document';
import { notify } from '../../../stores/notices';
import { countOf, percent } from '../../../wording';
import { addScenario } from '../scenarios/scenarioEdits';
import { bestShare, cancelSearch, PAINT_COLORS, useWeakPoints } from './weakPointStore';

function SolutionRow({ solution, stale }: { solution: Solution; stale: boolean }): ReactElement {
  const { sticks, against, scenario } = solution;
  const name = `${countOf(sticks, 'stick')} at ${[...new Set(against)].map(partName).join(', ')}`;
  function save(): void {
    addScenario(name, scenario);
    notify(`Saved the scenario ${name}.`);
  }
  return (
    <li className="lab-line">
      <button className="plain list-row" title="Watch it" onClick={() => play(scenario)}>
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
  const { found, project, progress, finished, painting } = useWeakPoints();
  useEffect(() => {
    useWeakPoints.setState({ panelShown: true });
    return () => useWeakPoints.setState({ panelShown: false });
  }, []);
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
            <IconButton label="Cancel the search" icon={X} onClick={cancelSearch}>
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
              onClick={() => useWeakPoints.setState({ painting: !painting })}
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
      <ul className="scrolls lab-list" aria-label="Plans">
        {found?.solutions.map((solution, i) => (
          <SolutionRow key={i} solution={solution} stale={stale} />
        ))}
      </ul>
    </div>
  );
}
