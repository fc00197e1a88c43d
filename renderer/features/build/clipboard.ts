import { ClipboardPaste, Copy, Scissors } from 'lucide-react';
import { clipOf } from '../../../shared/authoring/edits/clip';
import { partsOf } from '../../../shared/project/derived';
import { readProject } from '../../../shared/project/file/open/readProject';
import { writeProject } from '../../../shared/project/file/writeProject';
import { withModelsMoved } from '../../../shared/project/modelPaths';
import { isError } from '../../../shared/project/problem';
import {
  canEditParts,
  deleteSelection,
  isEditing,
  sessionState,
  type Command,
  type Editor,
} from '../../editor';
import { countOf, typingField } from '../../ui';
import { beginStamping } from './stampTool';

/** Marks a clip that was copied as a building, and not as some of its parts. */
const WHOLE_BUILDING = 'x-whole-building';

/** A menu cannot read the system's clipboard without a permission, so it pastes this. */
const copiedState = sessionState({ text: '' });

/** The selected parts, or else the selected building, as the text of a small project. */
function copySelection(editor: Editor): string | null {
  const { parts, building } = editor.selection.state;
  const whole = parts.size === 0 && building !== null;
  const ids = whole ? new Set(partsOf(editor.project, building).map(({ id }) => id)) : parts;
  if (ids.size === 0) return null;
  const text = writeProject({
    ...withModelsMoved(clipOf(editor.project, ids), editor.document.state.path, null),
    unknownFields: { [WHOLE_BUILDING]: whole },
  });
  editor.notify(`Copied ${whole ? 'the building' : countOf(ids.size, 'part')}.`);
  copiedState(editor).setState({ text });
  return text;
}

function pasteText(editor: Editor, text: string): void {
  const { project: clip, problems } = readProject(text);
  if (!clip || clip.parts.size === 0 || problems.some(isError))
    return editor.notify('The clipboard holds no Matchwood parts.');
  // A whole project's text, pasted from a file, also arrives as buildings.
  beginStamping(editor, {
    label: 'Paste',
    clip: withModelsMoved(clip, null, editor.document.state.path),
    asBuildings: clip.unknownFields[WHOLE_BUILDING] !== false,
  });
}

function isForText(editor: Editor): boolean {
  return typingField() !== null || editor.dialogs.isOpen || getSelection()?.isCollapsed === false;
}

function onCopyOrCut(editor: Editor, event: ClipboardEvent): void {
  const text = isForText(editor) ? null : copySelection(editor);
  if (text === null) return;
  event.clipboardData?.setData('text/plain', text);
  event.preventDefault();
  if (event.type === 'cut' && canEditParts(editor)) deleteSelection(editor);
}

export function listenToClipboard(editor: Editor): void {
  document.addEventListener('copy', (event) => onCopyOrCut(editor, event));
  document.addEventListener('cut', (event) => onCopyOrCut(editor, event));
  document.addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') || copiedState(editor).state.text;
    if (!isForText(editor) && isEditing(editor)) pasteText(editor, text);
  });
}

function copyFromMenu(editor: Editor, type: 'copy' | 'cut'): void {
  if (!document.execCommand(type)) onCopyOrCut(editor, new ClipboardEvent(type));
}

export const CLIPBOARD_COMMANDS: readonly Command[] = [
  {
    id: 'edit.cut',
    label: 'Cut parts',
    icon: Scissors,
    keys: ['Mod+X'],
    nativeKeys: true,
    enabled: canEditParts,
    run: (editor) => copyFromMenu(editor, 'cut'),
  },
  {
    id: 'edit.copy',
    label: 'Copy parts',
    help: 'With no part selected, it copies the whole building.',
    icon: Copy,
    keys: ['Mod+C'],
    nativeKeys: true,
    run: (editor) => copyFromMenu(editor, 'copy'),
  },
  {
    id: 'edit.paste',
    label: 'Paste parts',
    help: 'Also from another project, with the materials that this one lacks. Copies get new ids, and keep the links and joints among them.',
    icon: ClipboardPaste,
    keys: ['Mod+V'],
    nativeKeys: true,
    enabled: isEditing,
    run: (editor) => pasteText(editor, copiedState(editor).state.text),
  },
];
