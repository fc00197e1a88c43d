import { storeysOf } from '../../../shared/authoring/analysis/storeys';
import { partsOf } from '../../../shared/project/derived';
import type { Command, Editor } from '../../editor';

/** Stepping past the top or the bottom shows the whole building again. */
function step(editor: Editor, by: 1 | -1): void {
  const storeys = storeysOf(partsOf(editor.project, editor.selection.state.building ?? ''));
  const { storey } = editor.view.state;
  const current = storey
    ? storeys.findIndex(([from]) => from === storey[0])
    : by > 0
      ? -1
      : storeys.length;
  editor.view.setState({ storey: storeys[current + by] ?? null, cutHeight: null });
}

export const STOREY_COMMANDS: readonly Command[] = [
  { id: 'view.storeyUp', label: 'One storey: up', keys: ['Z'], run: (editor) => step(editor, 1) },
  {
    id: 'view.storeyDown',
    label: 'One storey: down',
    keys: ['Shift+Z'],
    run: (editor) => step(editor, -1),
  },
  {
    id: 'view.allStoreys',
    label: 'All storeys',
    keys: ['Alt+Z'],
    enabled: (editor) => editor.view.state.storey !== null || editor.view.state.cutHeight !== null,
    run: (editor) => editor.view.setState({ storey: null, cutHeight: null }),
  },
];
