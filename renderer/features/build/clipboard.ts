import { ClipboardPaste, Copy, Scissors } from 'lucide-react';
import { clipOf } from '../../../shared/authoring/edits/clip';
import { partsOf } from '../../../shared/project/derived';
import { readProject } from '../../../shared/project/file/open/readProject';
import { writeProject } from '../../../shared/project/file/writeProject';
import { isError } from '../../../shared/project/problem';
import type { Command } from '../../commands/command';
import { canEditParts } from '../../commands/conditions';
import { deleteSelection } from '../../commands/editCommands';
import { typingField } from '../../commands/keyboard';
import { isEditing } from '../../play/playStore';
import { useDialog } from '../../stores/dialogs';
import { currentProject } from '../../stores/document';
import { notify } from '../../stores/notices';
import { useSelection } from '../../stores/selection';
import { countOf } from '../../wording';
import { beginStamping } from './stampTool';

/** Marks a clip that was copied as a building, and not as some of its parts. */
const WHOLE_BUILDING = 'x-whole-building';

/** A menu cannot read the system's clipboard without a permission, so it pastes this. */
let lastCopied = '';

/** The selected parts, or else the selected building, as the text of a small project. */
function copySelection(): string | null {
  const { parts, building } = useSelection.getState();
  const whole = parts.size === 0 && building !== null;
  const ids = whole ? new Set(partsOf(currentProject(), building).map(({ id }) => id)) : parts;
  if (ids.size === 0) return null;
  lastCopied = writeProject({
    ...clipOf(currentProject(), ids),
    unknownFields: { [WHOLE_BUILDING]: whole },
  });
  notify(`Copied ${whole ? 'the building' : countOf(ids.size, 'part')}.`);
  return lastCopied;
}

function pasteText(text: string): void {
  const { project: clip, problems } = readProject(text);
  if (!clip || clip.parts.size === 0 || problems.some(isError))
    return notify('The clipboard holds no Matchwood parts.');
  // A whole project's text, pasted from a file, also arrives as buildings.
  beginStamping({
    label: 'Paste',
    clip,
    asBuildings: clip.unknownFields[WHOLE_BUILDING] !== false,
  });
}

function isForText(): boolean {
  return (
    typingField() !== null ||
    useDialog.getState().dialog !== null ||
    getSelection()?.isCollapsed === false
  );
}

function onCopyOrCut(event: ClipboardEvent): void {
  const text = isForText() ? null : copySelection();
  if (text === null) return;
  event.clipboardData?.setData('text/plain', text);
  event.preventDefault();
  if (event.type === 'cut' && canEditParts()) deleteSelection();
}

export function listenToClipboard(): void {
  document.addEventListener('copy', onCopyOrCut);
  document.addEventListener('cut', onCopyOrCut);
  document.addEventListener('paste', (event) => {
    if (!isForText() && isEditing())
      pasteText(event.clipboardData?.getData('text/plain') || lastCopied);
  });
}

function copyFromMenu(type: 'copy' | 'cut'): void {
  if (!document.execCommand(type)) onCopyOrCut(new ClipboardEvent(type));
}

export const CLIPBOARD_COMMANDS: readonly Command[] = [
  {
    id: 'edit.cut',
    label: 'Cut parts',
    icon: Scissors,
    keys: ['Mod+X'],
    nativeKeys: true,
    enabled: canEditParts,
    run: () => copyFromMenu('cut'),
  },
  {
    id: 'edit.copy',
    label: 'Copy parts',
    help: 'With no part selected, it copies the whole building.',
    icon: Copy,
    keys: ['Mod+C'],
    nativeKeys: true,
    run: () => copyFromMenu('copy'),
  },
  {
    id: 'edit.paste',
    label: 'Paste parts',
    icon: ClipboardPaste,
    keys: ['Mod+V'],
    nativeKeys: true,
    enabled: isEditing,
    run: () => pasteText(lastCopied),
  },
];
