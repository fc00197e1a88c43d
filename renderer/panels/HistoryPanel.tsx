import type { ReactElement } from 'react';
import { VirtualList } from '../controls/VirtualList';
import { usePlay } from '../play/playStore';
import { travelTo, useDocument } from '../stores/document';

export function HistoryPanel(): ReactElement {
  const { edits, position } = useDocument((state) => state.history);
  const editing = usePlay((state) => state.phase === 'editing');
  return (
    <div className="panel">
      {edits.length === 0 && (
        <p className="empty">Each edit is listed here. Click one to go back to it.</p>
      )}
      <VirtualList
        role="group"
        aria-label="Undo history"
        count={edits.length === 0 ? 0 : edits.length + 1}
        reveal={position}
      >
        {(index) => (
          <button
            className={`plain list-row ${index > position ? 'dim' : ''}`}
            aria-current={index === position}
            disabled={!editing}
            onClick={() => travelTo(index)}
          >
            {edits[index - 1]?.label ?? 'As opened'}
          </button>
        )}
      </VirtualList>
    </div>
  );
}
