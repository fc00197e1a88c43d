import { useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { clamp } from '../../../../shared/geometry/exactMath';
import { timeOfTick } from '../../../../shared/playtest/proposeScenario';
import type { Action } from '../../../../shared/project/schema';
import { tickAt } from '../../../../shared/simulation';
import { DRAG_PIXELS } from '../../../editor';
import { ACTION_KINDS } from '../../play';
import { actionLabels } from '../scenarios/actionLabels';

interface ActionTrackProps {
  readonly actions: readonly Action[];
  /** The length of the track. */
  readonly seconds: number;
  readonly onChoose: (index: number) => void;
  readonly onChange: (label: string, actions: readonly Action[]) => void;
}

/** A drag or an arrow key moves by 0.05 s. */
const SNAP_TICKS = 3;
const KEY_DIRECTIONS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };
/** Actions in the same tick are fanned out by this much, so that each can be reached. */
const FAN_PIXELS = 7;

export function ActionTrack({
  actions,
  seconds,
  onChoose,
  onChange,
}: ActionTrackProps): ReactElement {
  const [drag, setDrag] = useState<{ index: number; fromX: number; tick: number | null } | null>(
    null,
  );
  const labels = actionLabels(actions);
  const lastTick = tickAt(seconds) - 1;

  function retime(index: number, tick: number): void {
    const at = timeOfTick(clamp(tick, 0, lastTick));
    onChange('Retime action', actions.with(index, { ...actions[index], at }));
  }

  function onPointerMove({ clientX, currentTarget }: PointerEvent): void {
    const width = currentTarget.parentElement?.clientWidth;
    if (!drag || !width || (drag.tick === null && Math.abs(clientX - drag.fromX) < DRAG_PIXELS))
      return;
    const time = actions[drag.index].at + ((clientX - drag.fromX) / width) * seconds;
    setDrag({
      ...drag,
      tick: clamp(Math.round(tickAt(time) / SNAP_TICKS) * SNAP_TICKS, 0, lastTick),
    });
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const direction = KEY_DIRECTIONS[event.key];
    if (direction) retime(index, tickAt(actions[index].at) + direction * SNAP_TICKS);
    else if (event.key === 'Delete' || event.key === 'Backspace')
      onChange('Delete action', actions.toSpliced(index, 1));
    else if (event.key === 'Enter') onChoose(index);
    else if (event.key === 'Escape' && drag) setDrag(null);
    else return;
    event.preventDefault();
  }

  const sharing = new Map<number, number>();
  return (
    <div className="action-track" role="group" aria-label="Actions on the timeline">
      {actions.map((action, index) => {
        if (action.type === 'viewpoint') return null;
        const tick = (drag?.index === index ? drag.tick : null) ?? tickAt(action.at);
        const rank = sharing.get(tick) ?? 0;
        sharing.set(tick, rank + 1);
        const Icon = ACTION_KINDS[action.type].icon;
        const label = `${labels[index]} at ${timeOfTick(tick).toFixed(2)} s`;
        return (
          <button
            key={index}
            className="pin"
            style={{
              left: `${Math.min(100, (100 * tick) / (lastTick + 1))}%`,
              marginLeft: rank * FAN_PIXELS,
            }}
            aria-label={label}
            title={`${label}. Drag it, or use the arrow keys; Delete removes it.`}
            onKeyDown={(event) => onKeyDown(event, index)}
            onPointerDown={({ currentTarget, pointerId, clientX }) => {
              currentTarget.setPointerCapture(pointerId);
              setDrag({ index, fromX: clientX, tick: null });
            }}
            onPointerMove={onPointerMove}
            onPointerUp={() =>
              drag && (drag.tick === null ? onChoose(index) : retime(index, drag.tick))
            }
            onLostPointerCapture={() => setDrag(null)}
          >
            <Icon />
          </button>
        );
      })}
    </div>
  );
}
