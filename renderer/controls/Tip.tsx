import { Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { Shortcut } from './Shortcut';

interface TipProps {
  readonly title: string;
  readonly help?: string;
  readonly chord?: string;
  readonly side?: 'bottom' | 'left' | 'right' | 'top';
  readonly children: ReactElement;
}

export function Tip({ title, help, chord, side = 'bottom', children }: TipProps): ReactElement {
  return (
    <Tooltip.Root>
      <Tooltip.Trigger asChild>{children}</Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="tip" side={side} sideOffset={6} collisionPadding={8}>
          <strong>
            {title} <Shortcut chord={chord} />
          </strong>
          {help && <p>{help}</p>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}
