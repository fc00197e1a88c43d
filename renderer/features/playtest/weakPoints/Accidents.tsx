import { Dices, X } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import {
  ACCIDENT_NAMES,
  describeRisk,
  sparedBuildings,
} from '../../../../shared/playtest/accidents/accidents';
import { runsAlike } from '../../../../shared/playtest/staleness';
import { compareIds } from '../../../../shared/project/ids';
import { displayName, nameIn } from '../../../../shared/project/project';
import { useEditor, useSettledProject } from '../../../editor';
import { Choice, IconButton } from '../../../ui';
import { accidentsState, cancelAccidents, searchAccidents, useAccidents } from './accidentStore';
import { FoundRow } from './FoundRow';

const HELP = 'Counts how often a near miss, stray fire or the fire next door brings it down.';

export function Accidents(): ReactElement {
  const editor = useEditor();
  const project = useSettledProject();
  const { building: chosen, found, progress } = useAccidents();
  const ids = [
    ...new Set([...sparedBuildings(project), ...[...project.buildings.keys()].sort(compareIds)]),
  ];
  const building = ids.find((id) => id === chosen) ?? ids.at(0);
  const stale = found !== null && !runsAlike(found.project, project);
  return (
    <section className="panel" aria-label="Accidents">
      <div className="bar">
        {progress === null ? (
          <IconButton
            label="Try accidents"
            help={HELP}
            icon={Dices}
            disabled={building === undefined}
            onClick={() => building !== undefined && void searchAccidents(editor, building)}
          >
            Accidents
          </IconButton>
        ) : (
          <IconButton label="Cancel the accidents" icon={X} onClick={() => cancelAccidents(editor)}>
            <progress aria-label="Accidents tried" value={progress} />
          </IconButton>
        )}
        <Choice
          label="Building to spare"
          value={building ?? ''}
          options={ids}
          show={(id) => nameIn(project, 'buildings', id)}
          onChange={(id) => accidentsState(editor).setState({ building: id })}
        />
        {stale && <small className="warn">stale</small>}
      </div>
      {!found && <p className="empty">{HELP}</p>}
      <ul className="scrolls" aria-label="Risks">
        {found?.risks.map((risk) => (
          <Fragment key={risk.kind}>
            <li className="lab-line risk">
              <span className="grows">
                {ACCIDENT_NAMES[risk.kind]} fells {nameIn(project, 'buildings', found.building)}
              </span>
              <span className={risk.falls.length > 0 ? 'bad' : 'good'}>{describeRisk(risk)}</span>
            </li>
            {risk.falls.map((scenario) => (
              <FoundRow
                key={scenario.id}
                name={displayName(scenario)}
                scenario={scenario}
                stale={stale}
              />
            ))}
          </Fragment>
        ))}
      </ul>
    </section>
  );
}
