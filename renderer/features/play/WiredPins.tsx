import type { ReactElement } from 'react';
import type { Action } from '../../../shared/project/schema';
import { projectorOf, useCamera, usePlay } from '../../editor';
import { ACTION_KINDS } from './actionKinds';

function WiredPin({ action }: { action: Action }): ReactElement | null {
  const project = projectorOf(useCamera());
  const at = 'position' in action ? project(action.position) : null;
  const Icon = ACTION_KINDS[action.type].icon;
  return (
    at && (
      <span
        className="pin"
        role="img"
        aria-label="Wired charge"
        style={{ left: at[0], top: at[1] }}
      >
        <Icon />
      </span>
    )
  );
}

/** The charges that wait for the plunger. */
export function WiredPins(): ReactElement | null {
  const wired = usePlay((state) => state.wired);
  if (wired.length === 0) return null;
  return (
    <div className="pins">
      {wired.map((action, index) => (
        <WiredPin key={index} action={action} />
      ))}
    </div>
  );
}
