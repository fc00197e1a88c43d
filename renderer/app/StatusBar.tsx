import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { partName, Slot, useCommandState, useEditor, useFeedback, useProject } from '../editor';
import { countOf } from '../ui';

function WorkInProgress(): ReactElement | null {
  const editor = useEditor();
  const work = useStore(editor.work.api).work;
  return (
    work && (
      <span className="work">
        {work.label} <progress aria-label={work.label} value={work.share} />
        <button className="small" onClick={() => editor.work.cancel()}>
          Cancel
        </button>
      </span>
    )
  );
}

export function StatusBar(): ReactElement {
  const editor = useEditor();
  const hint = useCommandState(() => editor.tools.active.hint);
  const hovered = useFeedback((state) => state.hoveredPart);
  const size = useProject(
    ({ parts, links }) => `${countOf(parts.size, 'part')}, ${countOf(links.size, 'link')}`,
  );

  return (
    <footer className="status-bar">
      <span className="grows">{hint}</span>
      <WorkInProgress />
      {hovered !== null && <strong>{partName(editor, hovered)}</strong>}
      <output aria-label="Project size">{size}</output>
      <Slot name="status" />
    </footer>
  );
}
