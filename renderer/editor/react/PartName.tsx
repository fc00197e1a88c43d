import type { ReactElement } from 'react';
import { displayName } from '../../../shared/project/project';
import type { Editor } from '../core/editor';
import { useEditor } from './hooks';

export function partName(editor: Editor, id: string): string {
  return displayName(editor.project.parts.get(id) ?? { id });
}

/** A part's name, which selects it. */
export function PartName({ id }: { id: string }): ReactElement {
  const editor = useEditor();
  return (
    <button
      className="text-link"
      title={`Select ${partName(editor, id)}`}
      onClick={() => editor.selection.selectParts([id])}
    >
      {partName(editor, id)}
    </button>
  );
}
