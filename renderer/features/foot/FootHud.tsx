import { useMemo, type ReactElement } from 'react';
import { routeFault } from '../../../shared/playtest/onFoot/routeFault';
import { tickAt } from '../../../shared/simulation';
import { useCommandState, useEditor, usePlay } from '../../editor';
import { isRetracing, routeInPlay, useFoot } from './footState';
import { canAct } from './hands';

const REFUSAL_TICKS = tickAt(1.5);
const KEYS = [
  ['W A S D', 'walk'],
  ['Shift', 'run'],
  ['Drag', 'look'],
  ['Click', 'take the mouse'],
  ['E', 'use'],
  ['Q', 'throw'],
  ['F', 'door'],
  ['Shift+V', 'free camera'],
];

function Crosshair(): ReactElement {
  const reaches = useCommandState(canAct);
  const refusal = useFoot((state) => state.refusal);
  const choking = useFoot((state) => state.choking);
  const isRecent = usePlay(
    ({ frame }) => Math.abs((frame?.tick ?? 0) - (refusal?.tick ?? Infinity)) < REFUSAL_TICKS,
  );
  return (
    <div className={`foot-sight ${choking ? 'choking' : ''}`}>
      <i className={reaches ? 'reaches' : ''} />
      <output aria-label="Player">
        {isRecent ? refusal?.text : choking && 'Choking: get out of the smoke.'}
      </output>
    </div>
  );
}

/** Asked again with each action, since the player's own steps are never at fault. */
function Fault(): ReactElement | null {
  const editor = useEditor();
  const actions = usePlay(({ script }) => script?.actions);
  const fault = useMemo(
    () => actions && routeFault({ actions, route: routeInPlay(editor) }, editor.project),
    [editor, actions],
  );
  return fault ? <p className="warn">No player could do this: {fault}.</p> : null;
}

export function FootHud(): ReactElement | null {
  const onFoot = useFoot(({ stance }) => stance !== null);
  const firstPerson = useFoot((state) => state.firstPerson);
  const retracing = useCommandState(isRetracing);
  if (!onFoot) return null;
  const keys = !firstPerson
    ? [['Shift+V', "the player's eyes"]]
    : retracing
      ? [['W A S D', 'take over from here'], ...KEYS.slice(-1)]
      : KEYS;
  return (
    <>
      {firstPerson && <Crosshair />}
      <section className="foot-keys" aria-label="On foot">
        <Fault />
        <p>
          {keys.map(([key, does]) => (
            <span key={key}>
              <b>{key}</b> {does}
            </span>
          ))}
        </p>
      </section>
    </>
  );
}
