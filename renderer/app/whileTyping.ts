import type { Command, Editor } from '../editor';
import { typingField } from '../ui';

/**
 * Runs a command after committing what is being typed. The field keeps its focus and caret, or the
 * keys that follow would be taken for commands.
 */
export async function runPastField(editor: Editor, command: Command): Promise<void> {
  const field = typingField();
  if (!field || !command.whileTyping || command.leavesField) {
    field?.blur();
    return editor.commands.run(command.id);
  }
  const { selectionStart, selectionEnd } = field;
  // A field commits when it hears that it is being left.
  field.dispatchEvent(new FocusEvent('focusout', { bubbles: true }));
  await editor.commands.run(command.id);
  if (document.activeElement === field) return;
  // A dialog took the focus, and is gone by the next frame.
  requestAnimationFrame(() => {
    const isFree = document.activeElement === document.body || document.activeElement === field;
    if (!isFree || editor.dialogs.isOpen) return;
    field.focus();
    if (selectionStart !== null) field.setSelectionRange(selectionStart, selectionEnd);
  });
}
