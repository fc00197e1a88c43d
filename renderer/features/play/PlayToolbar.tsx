import type { ReactElement } from 'react';
import { Cluster, hookFor, useEditing, useEditor, useTools } from '../../editor';
import { Choice, countOf } from '../../ui';
import { LIVE_CHARGE_TOOL } from './actionKinds';
import { chargesState } from './supplies';

const STICKS = [1, 2, 3, 5, 10];
/** Seconds. */
const FUSES = [0, 1, 3, 5, 10];

const useCharges = hookFor(chargesState);

function ChargeOptions(): ReactElement {
  const charges = chargesState(useEditor());
  const { sticks, fuseSeconds } = useCharges();
  return (
    <div className="cluster stacked">
      <Choice
        label="Sticks"
        value={sticks}
        options={STICKS}
        show={(count) => countOf(count, 'stick')}
        onChange={(count) => charges.setState({ sticks: count })}
      />
      <Choice
        label="Fuse"
        value={fuseSeconds}
        options={FUSES}
        show={(seconds) => (seconds === 0 ? 'No fuse' : `${seconds} s fuse`)}
        onChange={(seconds) => charges.setState({ fuseSeconds: seconds })}
      />
    </div>
  );
}

export function PlayToolbar(): ReactElement | null {
  const { commands } = useEditor();
  const placesCharges = useTools(({ playTool }) => playTool === LIVE_CHARGE_TOOL);
  if (useEditing()) return null;
  return (
    <>
      <Cluster ids={commands.idsIn('Run', 'tools')} />
      {placesCharges && <ChargeOptions />}
      <Cluster ids={commands.idsIn('Run', 'extras')} />
    </>
  );
}
