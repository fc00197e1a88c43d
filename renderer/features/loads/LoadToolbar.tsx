import type { ReactElement } from 'react';
import { CommandButton } from '../../controls/CommandButton';

export function LoadToolbar(): ReactElement {
  return (
    <div className="cluster">
      <CommandButton id="overlay.loads" />
    </div>
  );
}
