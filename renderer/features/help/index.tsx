import { Keyboard, Search } from 'lucide-react';
import type { CommandGroups, Editor, Feature } from '../../editor';
import { Palette } from './Palette';
import { ShortcutSheet } from './ShortcutSheet';
import './help.css';

async function openPalette(editor: Editor): Promise<void> {
  const id = await editor.dialogs.show<string>((close) => <Palette close={close} />);
  if (id !== null) await editor.commands.run(id);
}

const HELP_COMMANDS: CommandGroups = {
  help: [
    {
      id: 'help.palette',
      label: 'Command palette…',
      help: 'Finds any command by name. Those that cannot run now are greyed.',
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
      run: (editor) => editor.dialogs.show((close) => <ShortcutSheet close={close} />),
    },
  ],
};

export const FEATURE: Feature = { commands: { Help: HELP_COMMANDS } };
