import type { ReactElement } from 'react';
import { CommandButton } from '../../controls/CommandButton';
import { usePlay } from '../../play/playStore';

const DURING_PLAY = ['playTool.shotgun', 'playTool.stray', 'play.wire', 'play.plunger'];

export function PlaytestTools(): ReactElement {
  const playing = usePlay(({ phase }) => phase !== 'editing');
  return (
    <div className="cluster">
      {playing && DURING_PLAY.map((id) => <CommandButton key={id} id={id} />)}
      <CommandButton id="tool.why" />
    </div>
  );
}
