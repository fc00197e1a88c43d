import { test } from 'vitest';
import { emptyProject } from '../../shared/project/project';
import { entry, expectCurrent } from '../../shared/testing/manualPage';
import type { Command } from '../editor';
import { HeadlessEditor } from '../testing/headlessEditor';
import { showChord } from '../ui';
import { ALL_FEATURES } from './allFeatures';
import { panelsFeature } from './docking';

/** The page is the same on a Mac. */
function shown(keys: readonly string[]): string {
  return keys.map((key) => `\`${showChord(key.replace('Mod', 'Ctrl'))}\``).join(' or ');
}

function commandEntry({ label, keys = [], onDesktop, help }: Command): string {
  const desktop = onDesktop?.keys.filter((key) => !keys.includes(key)) ?? [];
  const chords = [shown(keys), desktop.length > 0 && `in the desktop app also ${shown(desktop)}`];
  const listed = chords.filter(Boolean).join('; ');
  return entry(`**${label}**${listed && ` (${listed})`}`, help);
}

test('the reference of keys and commands is current', async () => {
  const features = [...ALL_FEATURES, panelsFeature(ALL_FEATURES)];
  const { menus } = new HeadlessEditor(emptyProject(), { features }).commands;
  await expectCurrent({
    name: 'commands',
    title: 'Keys and commands',
    source: 'the `Command` records in `renderer`',
    blocks: [
      'Every command, by menu. On macOS, read Cmd for Ctrl. A key that is listed twice does whichever can be done: 1 is a link type while editing, and dynamite during Play. While you type in a field, only saving, opening and the Play keys work, and they commit the field first. [The editor](../editor.md) has the mouse.',
      ...menus.flatMap(({ label, groups }) => [
        `## ${label}`,
        groups.flat().map(commandEntry).join('\n'),
      ]),
    ],
  });
});
