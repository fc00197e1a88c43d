import { Keyboard, Search } from 'lucide-react';
import { Palette } from '../dialogs/Palette';
import { ShortcutSheet } from '../dialogs/ShortcutSheet';
import { showDialog } from '../stores/dialogs';
import { BUILD_COMMANDS } from './buildCommands';
import type { CommandGroups } from './command';
import { EDIT_COMMANDS } from './editCommands';
import { FILE_COMMANDS } from './fileCommands';
import { LINK_COMMANDS } from './linkCommands';
import { PLAY_COMMANDS } from './playCommands';
import { runCommand, type Menu } from './registry';
import { PANEL_COMMANDS, VIEW_COMMANDS } from './viewCommands';

async function openPalette(): Promise<void> {
  const id = await showDialog<string>((close) => <Palette close={close} />);
  if (id !== null) await runCommand(id);
}

const HELP_COMMANDS: CommandGroups = [
  [
    {
      id: 'help.palette',
      label: 'Command palette…',
      icon: Search,
      keys: ['Mod+Shift+P', 'Mod+K'],
      whileTyping: true,
      run: openPalette,
    },
    {
      id: 'help.keys',
      label: 'Keyboard and mouse…',
      icon: Keyboard,
      keys: ['F1'],
      whileTyping: true,
      run: () => showDialog((close) => <ShortcutSheet close={close} />),
    },
  ],
];

export const MENUS: readonly Menu[] = [
  { label: 'File', groups: FILE_COMMANDS },
  { label: 'Edit', groups: EDIT_COMMANDS },
  { label: 'Build', groups: BUILD_COMMANDS },
  { label: 'Links', groups: LINK_COMMANDS },
  { label: 'View', groups: VIEW_COMMANDS },
  { label: 'Run', groups: PLAY_COMMANDS },
  { label: 'Panels', groups: PANEL_COMMANDS },
  { label: 'Help', groups: HELP_COMMANDS },
];
