import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { CommandButton, useEditor, type Editor } from '../../../editor';
import { chordOf, Modal, typingField } from '../../../ui';

interface EditingDialogProps {
  readonly title: string;
  readonly className: string;
  readonly note: string;
  readonly close: () => void;
  readonly children: ReactNode;
}

/** The window's shortcuts are off while a dialog is open, so this one handles undo and redo itself. */
function travel(editor: Editor, event: KeyboardEvent): void {
  const chord = chordOf(event);
  if (typingField()) return;
  if (chord === 'Mod+Z') editor.document.undo();
  if (chord === 'Mod+Shift+Z' || chord === 'Mod+Y') editor.document.redo();
}

/** A dialog whose changes are ordinary edits, made at once. */
export function EditingDialog({
  title,
  className,
  note,
  close,
  children,
}: EditingDialogProps): ReactElement {
  const editor = useEditor();
  return (
    <div onKeyDown={(event) => travel(editor, event)}>
      <Modal title={title} className={className} onDismiss={close}>
        {children}
        <footer>
          <p>{note}</p>
          <CommandButton id="edit.undo" />
          <CommandButton id="edit.redo" />
          <button onClick={close}>Done</button>
        </footer>
      </Modal>
    </div>
  );
}
