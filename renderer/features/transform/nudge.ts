import { moveParts } from '../../../shared/authoring/edits/transform';
import { fromEuler, rotate } from '../../../shared/geometry/quat';
import { scale, type Vec3 } from '../../../shared/geometry/vec3';
import { canEditParts, type Command, type Editor } from '../../editor';
import { countOf } from '../../ui';

/** One grid step along the world's axis that is nearest to `direction` as the camera sees it. */
function nudge(editor: Editor, direction: Vec3): void {
  const { parts } = editor.selection.state;
  const square = fromEuler([0, 90 * Math.round(editor.camera.state.yaw / 90), 0]);
  const offset = scale(rotate(square, direction), editor.preferences.state.gridStep);
  editor.edit(`Nudge ${countOf(parts.size, 'part')}`, (draft) => moveParts(draft, parts, offset));
}

const NUDGES: readonly (readonly [name: string, key: string, direction: Vec3])[] = [
  ['left', 'ArrowLeft', [-1, 0, 0]],
  ['right', 'ArrowRight', [1, 0, 0]],
  ['away', 'ArrowUp', [0, 0, -1]],
  ['nearer', 'ArrowDown', [0, 0, 1]],
  ['up', 'Shift+ArrowUp', [0, 1, 0]],
  ['down', 'Shift+ArrowDown', [0, -1, 0]],
];

export const NUDGE_COMMANDS: readonly Command[] = NUDGES.map(([name, key, direction]) => ({
  id: `nudge.${name}`,
  label: `Nudge ${name}`,
  keys: [key],
  enabled: canEditParts,
  run: (editor) => nudge(editor, direction),
}));
