import { ArrowUpFromLine, Pencil, RotateCcw, Unlink } from 'lucide-react';
import { copiesHolding, type PlacedCopy } from '../../../shared/authoring/edits/prefabCopies';
import {
  applyToPrefab,
  groupMatesOf,
  revertCopy,
} from '../../../shared/authoring/edits/prefabEditing';
import { makeUnique } from '../../../shared/authoring/edits/prefabs';
import { displayName } from '../../../shared/project/project';
import { isEditing, type Command, type Editor } from '../../editor';
import { countOf, remembered } from '../../ui';
import { beginEditing } from './editing';

const copiesAmong = remembered(copiesHolding);

function selectedCopies({ project, selection }: Editor): PlacedCopy[] {
  return project.prefabs.size === 0 ? [] : copiesAmong(project, selection.state.parts);
}

const hasCopies = (editor: Editor): boolean =>
  isEditing(editor) && selectedCopies(editor).length > 0;
const hasOneCopy = (editor: Editor): boolean =>
  isEditing(editor) && selectedCopies(editor).length === 1;

function apply(editor: Editor): void {
  const [{ prefab, copy }] = selectedCopies(editor);
  const home = editor.project.parts.get(copy.parts[0][1])?.buildingId;
  const selected = editor.selection.selectedParts().filter(({ buildingId }) => buildingId === home);
  const joining = [...groupMatesOf(editor.project, copy), ...selected.map(({ id }) => id)];
  editor.tools.borrow(null);
  editor.edit(`Apply to ${displayName(prefab)}`, (draft) =>
    applyToPrefab(draft, copy.id, joining, editor.document.newIds()),
  );
}

function revert(editor: Editor): void {
  const copies = selectedCopies(editor);
  const newId = editor.document.newIds();
  editor.edit(
    `Revert to ${copies.length === 1 ? displayName(copies[0].prefab) : countOf(copies.length, 'prefab')}`,
    (draft) => copies.forEach(({ copy }) => revertCopy(draft, copy.id, newId)),
  );
}

export const COPY_COMMANDS: readonly Command[] = [
  {
    id: 'prefab.edit',
    label: 'Edit the prefab',
    help: 'Until you finish, whatever you do to this copy is done to the prefab, and every copy follows. A new part within 0.5 m joins it.',
    icon: Pencil,
    enabled: hasOneCopy,
    run: (editor) => beginEditing(editor, selectedCopies(editor)[0].copy.id),
  },
  {
    id: 'prefab.apply',
    label: 'Apply to the prefab',
    help: "This copy's overrides become the prefab's, and every copy follows. Other selected parts join it.",
    icon: ArrowUpFromLine,
    enabled: hasOneCopy,
    run: apply,
  },
  {
    id: 'prefab.revert',
    label: 'Revert to the prefab',
    help: "Drops this copy's overrides. It stays where it is.",
    icon: RotateCcw,
    enabled: hasCopies,
    run: revert,
  },
  {
    id: 'prefab.makeUnique',
    label: 'Make unique from the prefab',
    help: 'It becomes ordinary parts, which no longer follow the prefab.',
    icon: Unlink,
    enabled: hasCopies,
    run: (editor) =>
      editor.edit('Make unique', (draft) => makeUnique(draft, editor.selection.state.parts)),
  },
];
