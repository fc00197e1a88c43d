import { TextCursorInput } from 'lucide-react';
import { z } from 'zod';
import { transferParts } from '../../../shared/authoring/arranging/mergeBuildings';
import { renameParts, type Renaming } from '../../../shared/authoring/arranging/renameParts';
import { nameStem, partNamer } from '../../../shared/authoring/edits/naming';
import { updateParts } from '../../../shared/authoring/edits/parts';
import { described } from '../../../shared/project/schema/fields';
import { displayName } from '../../../shared/project/project';
import { isEditing, type Command, type Editor } from '../../editor';
import { countOf } from '../../ui';
import { mergeInto } from '../build';
import { propose } from '../proposals';
import type { OutlineNode } from './outline';
import { idsIn, isSelected, pathToSelection } from './rows';

export const FLAG_VERBS = { hidden: ['Hide', 'Show'], locked: ['Lock', 'Unlock'] } as const;
export type Flag = keyof typeof FLAG_VERBS;

export function hasFlag({ parts }: OutlineNode, flag: Flag): boolean {
  return parts.length > 0 && parts.every((part) => part[flag]);
}

/** Sets it on every part below the node, or clears it if they all have it. */
export function toggleFlag(editor: Editor, node: OutlineNode, flag: Flag): void {
  if (!isEditing(editor)) return;
  const had = hasFlag(node, flag);
  editor.edit(`${FLAG_VERBS[flag][Number(had)]} ${node.name}`, (draft) =>
    updateParts(draft, idsIn(node), () => ({ [flag]: !had })),
  );
}

/** A dragged row takes the rest of the selection along, if it is in it. */
function draggedIds({ selection }: Editor, dragged: OutlineNode): string[] {
  return isSelected(dragged, selection.state) ? [...selection.state.parts] : idsIn(dragged);
}

/** What a drop would do, in words; null if it would do nothing. */
export function dropEffect(
  editor: Editor,
  dragged: OutlineNode,
  target: OutlineNode,
): string | null {
  if (!isEditing(editor) || dragged.key === target.key) return null;
  if (dragged.kind === 'building')
    return target.kind === 'building' ? `Merge into ${target.name}` : null;
  if (target.kind === 'building' || target.kind === 'storey') {
    if (target.buildingId !== dragged.buildingId) return 'Move to building';
    return dragged.parts.some(({ group }) => group !== undefined) && dragged.kind !== 'storey'
      ? 'Ungroup'
      : null;
  }
  const ids = new Set(draggedIds(editor, dragged));
  return target.parts.every(({ id }) => ids.has(id)) ? null : `Group with ${target.name}`;
}

/**
 * On a group or a part, the dragged parts join it. On their own storey or building they leave their group,
 * and on another building they move there. A building that is dropped on another is merged into it.
 */
export function drop(editor: Editor, dragged: OutlineNode, target: OutlineNode): void {
  const label = dropEffect(editor, dragged, target);
  if (label === null) return;
  if (dragged.kind === 'building')
    return mergeInto(editor, target.buildingId, [dragged.buildingId]);
  const ids = draggedIds(editor, dragged);
  editor.edit(label, (draft) => {
    transferParts(draft, ids, target.buildingId);
    if (target.kind === 'group' || target.kind === 'part') {
      const group = target.parts[0].group ?? partNamer(draft.project, 'group')('Group');
      updateParts(draft, [...ids, ...idsIn(target)], () => ({ group }));
    } else if (target.buildingId === dragged.buildingId || dragged.kind === 'part') {
      updateParts(draft, ids, () => ({ group: undefined }));
    }
  });
}

const text = (title: string, description: string): z.ZodOptional<z.ZodString> =>
  described(z.string().optional(), { title, description });

const nameSchema = z.object({
  name: described(z.string(), { title: 'New name', description: 'Shown in the editor.' }),
});

const renamingSchema = z.object({
  pattern: described(z.string(), {
    title: 'New name',
    description: '* stands for the old name, and # for a number.',
  }),
  first: described(z.int().min(0).max(1e6), {
    title: 'First number',
    description:
      'Parts are numbered from the ground up, from north to south, and from west to east.',
    step: 1,
  }),
  find: text('Find', 'Text in the old name, which * stands for.'),
  replace: text('Replace with', 'What takes its place.'),
  group: text('Group', 'The name of the group that these parts make up.'),
});

function renameBuilding(editor: Editor, id: string): void {
  propose<z.output<typeof nameSchema>>(editor, {
    title: 'Rename the building',
    verb: 'Rename',
    typed: true,
    schema: nameSchema,
    options: { name: displayName(editor.project.buildings.get(id) ?? { id }) },
    make: (draft, { name }) => draft.update('buildings', id, { name }),
  });
}

function rename(editor: Editor): void {
  const { parts, building } = editor.selection.state;
  if (parts.size === 0) return renameBuilding(editor, building ?? '');
  const selected = editor.selection.selectedParts();
  const node = pathToSelection(editor).at(-1);
  const group = node?.kind === 'group' && node.parts.length === parts.size ? node.name : undefined;
  const stems = new Set(selected.map((part) => nameStem(displayName(part))));
  const many = stems.size === 1 && group === undefined ? `${[...stems][0]} #` : '*';
  propose<Renaming & { group?: string }>(editor, {
    title: `Rename ${group ?? countOf(parts.size, 'part')}`,
    verb: 'Rename',
    typed: true,
    schema: renamingSchema,
    names: [
      ...(group === undefined ? [] : (['group'] as const)),
      'pattern',
      ...(parts.size > 1 ? (['first', 'find', 'replace'] as const) : []),
    ],
    options: { pattern: parts.size > 1 ? many : displayName(selected[0]), first: 1, group },
    make(draft, options) {
      // One part's name is taken as typed, with any * or # in it.
      if (parts.size > 1) renameParts(draft, parts, options);
      else updateParts(draft, parts, () => ({ name: options.pattern }));
      if (group === undefined || options.group === group) return;
      if (
        options.group !== undefined &&
        draft.project.parts.some((part) => part.group === options.group)
      )
        throw new Error(`There is already a group called "${options.group}".`);
      updateParts(draft, parts, () => ({ group: options.group }));
    },
  });
}

export const RENAME_COMMAND: Command = {
  id: 'edit.rename',
  label: 'Rename…',
  help: 'One part, many at once, a group or the building. For many, * is the old name and # a number.',
  icon: TextCursorInput,
  keys: ['F2'],
  enabled: (editor) =>
    isEditing(editor) &&
    editor.selection.state.building !== null &&
    editor.selection.state.links.size === 0,
  run: rename,
};
