import type { ReactElement } from 'react';
import { CommandButton } from '../../controls/CommandButton';
import { usePlay } from '../../play/playStore';

export function MarkupToolbar(): ReactElement | null {
  const editing = usePlay((state) => state.phase === 'editing');
  if (!editing) return null;
  return (
    <div className="cluster">
      {['link.auto', 'overlay.xray', 'overlay.roles', 'overlay.compromise'].map((id) => (
        <CommandButton key={id} id={id} />
      ))}
    </div>
  );
}
