import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { chordOf } from '../../commands/keys';
import { typingField } from '../../commands/keyboard';
import { CommandButton } from '../../controls/CommandButton';
import { Modal } from '../../dialogs/Modal';
import { redo, undo } from '../../stores/document';

interface EditingDialogProps {
  readonly title: string;
  readonly className: string;
  readonly note: string;
  readonly close: () => void;
  readonly children: ReactNode;
}

/** A dialog silences the window's keys, so this one brings back undo and redo. */
function travel(event: KeyboardEvent): void {
  const chord = chordOf(event);
  if (typingField()) return;
  if (chord === 'Mod+Z') undo();
  if (chord === 'Mod+Shift+Z' || chord === 'Mod+Y') redo();
}

/** Its changes are ordinary edits, made at once. */
export function EditingDialog({
  title,
  className,
  note,
  close,
  children,
}: EditingDialogProps): ReactElement {
  return (
    <div onKeyDown={travel}>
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
