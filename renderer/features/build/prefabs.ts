import { BookmarkPlus } from 'lucide-react';
import { z } from 'zod';
import { clipOfCopy, clipOfPrefab, savePrefab } from '../../../shared/authoring/edits/prefabs';
import { displayName } from '../../../shared/project/project';
import { described } from '../../../shared/project/schema/fields';
import type { Prefab } from '../../../shared/project/schema/prefab';
import { canEditParts, type Command, type Editor } from '../../editor';
import { editPrefab } from '../prefabs';
import { propose } from '../proposals';
import { beginStamping } from './stampTool';

const nameSchema = z.object({
  name: described(z.string(), {
    title: 'Name',
    description: 'Shown in the kit. It is saved with the project.',
  }),
});

function saveSelection(editor: Editor): void {
  const { parts } = editor.selection.state;
  propose<z.output<typeof nameSchema>>(editor, {
    title: 'Save to the kit',
    verb: 'Save prefab',
    typed: true,
    schema: nameSchema,
    options: { name: editor.selection.selectedParts()[0].group ?? 'Prefab' },
    make: (draft, { name }) => savePrefab(draft, parts, name, editor.document.newIds()),
    accepted: (_, { name }) => editor.notify(`${name} is in the kit, under Prefabs.`),
  });
}

/** What is placed follows the prefab. */
export function placeCopy(editor: Editor, prefab: Prefab): void {
  const label = `Place ${displayName(prefab)}`;
  beginStamping(editor, { label, clip: clipOfCopy(prefab), repeats: true, facing: prefab.facing });
}

/** One of the project's prefabs is placed as a copy, and one of the kit's rigs as ordinary parts. */
export function placePrefab(editor: Editor, prefab: Prefab): void {
  if (editor.project.prefabs.get(prefab.id) === prefab) return placeCopy(editor, prefab);
  const label = `Place ${displayName(prefab)}`;
  beginStamping(editor, { label, clip: clipOfPrefab(prefab), repeats: true });
}

export function editOrPlace(editor: Editor, prefab: Prefab): void {
  if (editPrefab(editor, prefab)) return;
  editor.notify(`A prefab is edited through a copy. Place ${displayName(prefab)} first.`);
  placeCopy(editor, prefab);
}

export const PREFAB_COMMANDS: readonly Command[] = [
  {
    id: 'prefab.save',
    label: 'Save to the kit as a prefab…',
    help: 'Keeps the selected parts, with their links, as a prefab. They become its first copy.',
    icon: BookmarkPlus,
    keys: ['Shift+B'],
    enabled: canEditParts,
    run: saveSelection,
  },
];
