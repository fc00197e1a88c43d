import type { Desktop, DesktopEvent, MenuModel } from '../../shared/host';
import { isModelFile } from '../../shared/project/schema/extensions';
import type { Editor } from '../editor';
import { discardAutosave, openFrom, settleUnsavedWork } from '../features/files';
import { typingField } from '../ui';

const TEXT_COMMANDS = new Map([
  ['edit.undo', 'undo'],
  ['edit.redo', 'redo'],
]);

function menuModels(editor: Editor): MenuModel[] {
  return editor.commands.menus.map(({ label, groups }) => ({
    label,
    groups: groups.map((group) =>
      group.map((command) => ({
        command: command.id,
        label: command.label,
        keys: command.keys?.[0],
        enabled: editor.commands.isEnabled(command),
        checked: command.checked?.(editor),
      })),
    ),
  }));
}

async function handle(editor: Editor, desktop: Desktop, event: DesktopEvent): Promise<void> {
  // Leaving a field commits what was typed in it.
  if (event.type !== 'command') typingField()?.blur();
  // A model is imported by the feature that knows how.
  if (event.type === 'open-file' && isModelFile(event.path)) return;
  if (event.type === 'open-file') return openFrom(editor, editor.host.storage.readFile(event.path));
  if (event.type === 'close-requested') {
    let settled = false;
    try {
      settled = await settleUnsavedWork(editor);
      if (settled) await discardAutosave(editor);
    } finally {
      desktop.close(settled);
    }
    return;
  }
  const textCommand = typingField() && TEXT_COMMANDS.get(event.command);
  if (textCommand) document.execCommand(textCommand);
  else if (!editor.dialogs.isOpen) {
    typingField()?.blur();
    await editor.commands.run(event.command);
  }
}

/** Keeps the native menus in step with the commands, and acts on what the shell reports. */
export function connectDesktop(editor: Editor, desktop: Desktop): void {
  let sent = '';
  function sendMenus(): void {
    const menus = menuModels(editor);
    const signature = JSON.stringify(menus);
    if (signature !== sent) desktop.setMenus(menus);
    sent = signature;
  }
  sendMenus();
  editor.commands.subscribe(sendMenus);
  desktop.onEvent((event) => void handle(editor, desktop, event).catch(editor.notifyError));
}
