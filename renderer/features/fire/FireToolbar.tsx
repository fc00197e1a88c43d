import type { ReactElement } from 'react';
import { CommandButton } from '../../controls/CommandButton';
import { usePlay } from '../../play/playStore';
import { useProject } from '../../stores/document';

export function FireToolbar(): ReactElement | null {
  const editing = usePlay(({ phase }) => phase === 'editing');
  const hasSites = useProject(({ windZones, markers }) => windZones.size + markers.size > 0);
  if (editing && !hasSites) return null;
  return (
    <div className="cluster">
      <CommandButton id={editing ? 'fire.arrange' : 'fire.slice'} />
    </div>
  );
}
