import { Focus } from 'lucide-react';
import {
  frameEverything,
  frameSelection,
  QUALITY_LEVELS,
  toggling,
  type Command,
  type CommandGroups,
} from '../../editor';

/** A view and its opposite, which is on the same key with Ctrl, as in Godot. */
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
      run: (editor) => editor.camera.setState({ yaw, pitch }),
    },
    {
      id: `view.${opposite}`,
      label: `View from ${opposite}`,
      keys: [`Mod+Numpad${digit}`, `Alt+Shift+${digit}`],
      run: (editor) => editor.camera.setState(reverse),
    },
  ];
}

export const VIEW_COMMANDS: CommandGroups = {
  framing: [
    { id: 'view.focus', label: 'Focus selection', icon: Focus, keys: ['F'], run: frameSelection },
    { id: 'view.everything', label: 'Frame everything', keys: ['Shift+F'], run: frameEverything },
  ],
  direction: [
    ...viewPair(1, ['south', 'north'], 0, 0),
    ...viewPair(3, ['east', 'west'], 90, 0),
    ...viewPair(7, ['above', 'below'], 0, -90),
    {
      id: 'view.orthographic',
      label: 'Orthographic',
      keys: ['Numpad5', 'Alt+5'],
      ...toggling(({ camera }) => camera, 'orthographic'),
    },
  ],
  quality: (['auto', ...QUALITY_LEVELS] as const).map((quality) => ({
    id: `view.quality.${quality}`,
    label: `Quality: ${quality}`,
    checked: (editor) => editor.preferences.state.quality === quality,
    run: (editor) => editor.preferences.setState({ quality }),
  })),
};
