import { useMemo, type ReactElement } from 'react';
import { secondsAt } from '../../../shared/simulation/clock';
import { VirtualList } from '../../controls/VirtualList';
import { usePlay } from '../../play/playStore';
import { selectParts } from '../../stores/selection';
import { describeEvent } from './describeEvent';

export function EventLog(): ReactElement {
  const events = usePlay((state) => state.events);
  const project = usePlay((state) => state.project);
  const lines = useMemo(
    () =>
      events.flatMap((event) => {
        const text = project && describeEvent(project, event);
        return text ? [{ event, text }] : [];
      }),
    [events, project],
  );
  if (lines.length === 0)
    return (
      <p className="empty">Click in the viewport to place dynamite. 2 shoots and 3 sets fire.</p>
    );
  return (
    <VirtualList
      role="log"
      aria-label="Events"
      aria-live="off"
      count={lines.length}
      reveal={lines.length - 1}
    >
      {(index) => {
        const { event, text } = lines[index];
        return (
          <button
            className={`plain list-row event-${event.type}`}
            onClick={() => 'part' in event && selectParts([event.part])}
          >
            <time>{secondsAt(event.tick).toFixed(2)} s</time>
            <span className="grows">{text}</span>
          </button>
        );
      }}
    </VirtualList>
  );
}
