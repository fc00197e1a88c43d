import { useDialog } from '../stores/dialogs';
import { isEnabled } from './command';
import { chordOf } from './keys';
import { allCommands, runCommand } from './registry';

/** The field that is being typed in, if any. */
export function typingField(): HTMLElement | null {
  const focused = document.activeElement;
  return focused instanceof HTMLElement &&
    focused.matches('textarea, input:not([type=checkbox], [type=range], [type=color])')
    ? focused
    : null;
}

function onKeyDown(event: KeyboardEvent): void {
  const chord = chordOf(event);
  const bound = allCommands().filter(
    (command) => command.keys?.includes(chord) && !command.nativeKeys,
  );
  if (event.defaultPrevented || bound.length === 0) return;
  const field = typingField();
  const inMenu = document.activeElement?.closest('[role=menu]');
  // A list or slider keeps the plain keys that operate it.
  const inControl =
    document.activeElement?.matches('select, [type=range]') && /^(Arrow|Page)/.test(chord);
  const busy = field || inMenu || inControl || useDialog.getState().dialog !== null;
  if (busy && !bound.some((command) => command.whileTyping)) return;
  // Even when nothing runs: F5 would reload the page.
  event.preventDefault();
  if (useDialog.getState().dialog !== null) return;
  field?.blur();
  const command = bound.find(isEnabled);
  if (command) void runCommand(command.id);
}

/** The dock would close a panel whose tab has the focus, when Delete was meant for the selection. */
function keepTabsOpen(event: KeyboardEvent): void {
  const onTab = event.target instanceof Element && event.target.matches('[role=tab]');
  if (!onTab || (event.key !== 'Delete' && event.key !== 'Backspace')) return;
  event.stopPropagation();
  onKeyDown(event);
}

export function listenToKeyboard(): void {
  window.addEventListener('keydown', keepTabsOpen, { capture: true });
  window.addEventListener('keydown', onKeyDown);
}
