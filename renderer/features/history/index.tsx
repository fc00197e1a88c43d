import type { ReactElement } from 'react';
import { useDocument, useEditing, useEditor, type Feature } from '../../editor';
import { VirtualList } from '../../ui';

function HistoryPanel(): ReactElement {
  const editor = useEditor();
  const { edits, position } = useDocument((state) => state.history);
  const editing = useEditing();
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
            onClick={() => editor.document.travelTo(index)}
          >
            {edits[index - 1]?.label ?? 'As opened'}
          </button>
        )}
      </VirtualList>
    </div>
  );
}

export const FEATURE: Feature = {
  panels: [{ id: 'history', title: 'History', home: 'bottom', component: HistoryPanel }],
};
