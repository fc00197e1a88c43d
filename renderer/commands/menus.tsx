import { Keyboard, Search } from 'lucide-react';
import { Palette } from '../dialogs/Palette';
import { ShortcutSheet } from '../dialogs/ShortcutSheet';
import { features, type MenuLabel } from '../features/feature';
import { showDialog } from '../stores/dialogs';
import { BUILD_COMMANDS } from './buildCommands';
import type { CommandGroups } from './command';
import { EDIT_COMMANDS } from './editCommands';
import { FILE_COMMANDS } from './fileCommands';
import { LINK_COMMANDS } from './linkCommands';
import { PLAY_COMMANDS } from './playCommands';
import { runCommand, type Menu } from './registry';
import { SELECT_COMMANDS } from './selectCommands';
import { panelCommands, VIEW_COMMANDS } from './viewCommands';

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

const OWN_COMMANDS: Record<MenuLabel, CommandGroups> = {
  File: FILE_COMMANDS,
  Edit: EDIT_COMMANDS,
  Select: SELECT_COMMANDS,
  Build: BUILD_COMMANDS,
  Links: LINK_COMMANDS,
  View: VIEW_COMMANDS,
  Run: PLAY_COMMANDS,
  Help: HELP_COMMANDS,
};

export function buildMenus(): Menu[] {
  const menus = (Object.keys(OWN_COMMANDS) as MenuLabel[]).map((label): Menu => ({
    label,
    groups: [
      ...OWN_COMMANDS[label],
      ...features().flatMap(({ commands }) => commands?.[label] ?? []),
    ],
  }));
  return menus.toSpliced(-1, 0, { label: 'Panels', groups: panelCommands() });
}
