import type { Desktop, DesktopEvent, MenuModel } from '../../shared/host';
import { discardAutosave } from '../features/files/autosave';
import { host } from '../files/host';
import { openFrom } from '../files/opening';
import { settleUnsavedWork } from '../files/saving';
import { useDialog } from '../stores/dialogs';
import { notifyError } from '../stores/notices';
import { isEnabled } from './command';
import { onCommandStateChange } from './commandState';
import { typingField } from './keyboard';
import { allMenus, runCommand } from './registry';

const TEXT_COMMANDS = new Map([
  ['edit.undo', 'undo'],
  ['edit.redo', 'redo'],
]);

function menuModels(): MenuModel[] {
  return allMenus().map(({ label, groups }) => ({
    label,
    groups: groups.map((group) =>
      group.map((command) => ({
        command: command.id,
        label: command.label,
        keys: command.keys?.[0],
        enabled: isEnabled(command),
        checked: command.checked?.(),
      })),
    ),
  }));
}

async function handle(desktop: Desktop, event: DesktopEvent): Promise<void> {
  if (event.type === 'open-file') return openFrom(host.storage.readFile(event.path));
  if (event.type === 'close-requested') {
    let settled = false;
    try {
      settled = await settleUnsavedWork();
      if (settled) await discardAutosave();
    } finally {
      desktop.close(settled);
    }
    return;
  }
  const textCommand = typingField() && TEXT_COMMANDS.get(event.command);
  if (textCommand) document.execCommand(textCommand);
  else if (useDialog.getState().dialog === null) {
    typingField()?.blur();
    await runCommand(event.command);
  }
}

/** Keeps the native menus in step with the commands, and acts on what the shell reports. */
export function connectDesktop(desktop: Desktop): void {
  let sent = '';
  function sendMenus(): void {
    const menus = menuModels();
    const signature = JSON.stringify(menus);
    if (signature !== sent) desktop.setMenus(menus);
    sent = signature;
  }
  sendMenus();
  onCommandStateChange(sendMenus);
  desktop.onEvent((event) => void handle(desktop, event).catch(notifyError));
}
