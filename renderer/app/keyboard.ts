import type { Editor } from '../editor';
import { chordOf, typingField } from '../ui';
import { runPastField } from './whileTyping';

const ARROWED = 'select, [type=range], [role=slider], [role=menubar] *';

function onKeyDown(editor: Editor, event: KeyboardEvent): void {
  const chord = chordOf(event);
  const bound = editor.commands.all.filter(
    (command) => command.keys?.includes(chord) && !command.nativeKeys,
  );
  if (event.defaultPrevented || bound.length === 0) return;
  const field = typingField();
  const inMenu = document.activeElement?.closest('[role=menu]');
  // A list or slider keeps the plain keys that operate it.
  const inControl =
    document.activeElement?.matches(ARROWED) && /^(Shift\+)?Arrow|^Page/.test(chord);
  const busy = field || inMenu || inControl || editor.dialogs.isOpen;
  if (busy && !bound.some((command) => command.whileTyping)) return;
  // With nothing to nudge, the arrows scroll.
  if (chord.includes('Arrow') && !bound.some(editor.commands.isEnabled)) return;
  // Even when nothing runs: F5 would reload the page.
  event.preventDefault();
  if (editor.dialogs.isOpen) return;
  const command = bound.find(editor.commands.isEnabled);
  if (command) void runPastField(editor, command);
}

/** The dock would close a panel whose tab has the focus, when Delete was meant for the selection. */
function keepTabsOpen(editor: Editor, event: KeyboardEvent): void {
  const onTab = event.target instanceof Element && event.target.matches('[role=tab]');
  if (!onTab || (event.key !== 'Delete' && event.key !== 'Backspace')) return;
  event.stopPropagation();
  onKeyDown(editor, event);
}

export function listenToKeyboard(editor: Editor): void {
  window.addEventListener('keydown', (event) => keepTabsOpen(editor, event), { capture: true });
  window.addEventListener('keydown', (event) => onKeyDown(editor, event));
}
