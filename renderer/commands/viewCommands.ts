import { Focus } from 'lucide-react';
import { allPanels, resetLayout, showPanel } from '../chrome/docking';
import { QUALITY_LEVELS, usePreferences } from '../stores/preferences';
import { useCamera } from '../stores/view';
import { frameEverything, frameSelection } from '../viewport/camera/views';
import type { Command, CommandGroups } from './command';

/** With Ctrl, as in Godot, from the opposite side. */
function viewPair(
  digit: number,
  [name, opposite]: [string, string],
  yaw: number,
  pitch: number,
): Command[] {
  const reverse = pitch === 0 ? { yaw: yaw + 180, pitch } : { yaw, pitch: -pitch };
  return [
    {
      id: `view.${name}`,
      label: `View from ${name}`,
      keys: [`Numpad${digit}`, `Alt+${digit}`],
      run: () => useCamera.setState({ yaw, pitch }),
    },
    {
      id: `view.${opposite}`,
      label: `View from ${opposite}`,
      keys: [`Mod+Numpad${digit}`, `Alt+Shift+${digit}`],
      run: () => useCamera.setState(reverse),
    },
  ];
}

export const VIEW_COMMANDS: CommandGroups = [
  [
    { id: 'view.focus', label: 'Focus selection', icon: Focus, keys: ['F'], run: frameSelection },
    { id: 'view.everything', label: 'Frame everything', keys: ['Shift+F'], run: frameEverything },
  ],
  [
    ...viewPair(1, ['south', 'north'], 0, 0),
    ...viewPair(3, ['east', 'west'], 90, 0),
    ...viewPair(7, ['above', 'below'], 0, -90),
    {
      id: 'view.orthographic',
      label: 'Orthographic',
      keys: ['Numpad5', 'Alt+5'],
      checked: () => useCamera.getState().orthographic,
      run: () => useCamera.setState(({ orthographic }) => ({ orthographic: !orthographic })),
    },
  ],
  (['auto', ...QUALITY_LEVELS] as const).map((quality) => ({
    id: `view.quality.${quality}`,
    label: `Quality: ${quality}`,
    checked: () => usePreferences.getState().quality === quality,
    run: () => usePreferences.setState({ quality }),
  })),
];

export function panelCommands(): CommandGroups {
  return [
    allPanels().map(({ id, title }) => ({
      id: `panel.${id}`,
      label: `Show ${title}`,
      run: () => showPanel(id),
    })),
    [{ id: 'panel.reset', label: 'Reset the layout', run: resetLayout }],
  ];
}
