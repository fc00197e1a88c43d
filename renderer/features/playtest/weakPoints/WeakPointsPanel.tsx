import { Footprints, Paintbrush, X } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { runsAlike } from '../../../../shared/playtest/staleness';
import { bestShare, PAINT_COLORS } from '../../../../shared/playtest/weakPoints/paint';
import type { Solution } from '../../../../shared/playtest/weakPoints/search';
import { sortedById } from '../../../../shared/project/ids';
import { displayName } from '../../../../shared/project/project';
import { CommandButton, partName, useEditor, useProject } from '../../../editor';
import { Choice, countOf, IconButton, percent } from '../../../ui';
import { Accidents } from './Accidents';
import { FoundRow } from './FoundRow';
import { aimSearch, cancelSearch, useWeakPoints, weakPointsState } from './weakPointStore';

function SolutionRow({ solution, stale }: { solution: Solution; stale: boolean }): ReactElement {
  const editor = useEditor();
  const { sticks, against, scenario } = solution;
  const name = `${countOf(sticks, 'stick')} at ${[...new Set(against)].map((id) => partName(editor, id)).join(', ')}`;
  return <FoundRow name={name} scenario={scenario} stale={stale} />;
}

function SearchOptions(): ReactElement {
  const editor = useEditor();
  const { building, reachable } = useWeakPoints();
  const buildings = useProject((project) => project.buildings);
  return (
    <>
      <Choice
        label="What to bring down"
        value={buildings.get(building ?? '') ?? null}
        options={[null, ...sortedById(buildings.values())]}
        show={(one) => (one ? displayName(one) : 'The objectives')}
        onChange={(one) => aimSearch(editor, { building: one?.id ?? null })}
      />
      <IconButton
        label="Only within reach"
        help="Tries only the spots that a player can walk to and put a hand on."
        icon={Footprints}
        pressed={reachable}
        onClick={() => aimSearch(editor, { reachable: !reachable })}
      />
    </>
  );
}

function Search(): ReactElement {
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
    <div className="panel lab-side">
      <div className="bar">
        {progress === null ? (
          <>
            <CommandButton id="weakPoints.search">Search</CommandButton>
            <SearchOptions />
          </>
        ) : (
          <>
            <IconButton label="Cancel the search" icon={X} onClick={() => cancelSearch(editor)}>
              Cancel
            </IconButton>
            <span>Trying {sticks}</span>
            <progress aria-label="Search progress" value={progress} />
          </>
        )}
        <span className="grows" />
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
      <output className="note" aria-label="Search result">
        {finished && answer}
      </output>
      {!found && progress === null && (
        <p className="empty">
          Finds the fewest sticks of dynamite that meet the objectives, or bring one building down.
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

export function WeakPointsPanel(): ReactElement {
  return (
    <div className="panel columns searches">
      <Search />
      <Accidents />
    </div>
  );
}
