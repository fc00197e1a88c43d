import type { ReactElement } from 'react';
import { FRAGMENT_STRIDE } from '../../../../shared/simulation';
import { isRewound, useEditing, usePlay } from '../../../editor';
import { countOf } from '../../../ui';
import { EventLog } from './EventLog';
import { IntegrityBars } from './IntegrityBars';

function RunFigures(): ReactElement {
  const figures = usePlay(({ frame }) => {
    if (!frame) return null;
    const fragments = countOf(frame.fragments.length / FRAGMENT_STRIDE, 'fragment');
    const { activeCells } = frame.fire;
    return activeCells > 0 ? `${fragments}, ${countOf(activeCells, 'fire cell')}` : fragments;
  });
  const capped = usePlay(({ frame }) => frame?.fire.capped);
  const hash = usePlay((state) => (isRewound(state) ? null : state.hash));
  return (
    <>
      <p className="note">{figures}</p>
      {capped && (
        <p className="note warn">
          Fire detail is reduced: it has reached its cap on cells, and spreads more coarsely.
        </p>
      )}
      {hash && (
        <p
          className="note"
          title="The same project, seed and actions give the same hash on every machine."
        >
          Run hash <output aria-label="Run hash">{hash}</output>
        </p>
      )}
    </>
  );
}

export function PlaytestPanel(): ReactElement {
  const editing = useEditing();
  if (editing) {
    return (
      <div className="panel">
        <p className="empty">
          Press F5 to play. Integrity, and everything that happens, shows here.
        </p>
      </div>
    );
  }
  return (
    <div className="panel columns">
      <div className="scrolls run-summary">
        <IntegrityBars />
        <RunFigures />
      </div>
      <div className="panel">
        <EventLog />
      </div>
    </div>
  );
}
