import { EyeOff, Group, Lock, Ungroup } from 'lucide-react';
import { partNamer } from '../../shared/authoring/edits/naming';
import { updateParts } from '../../shared/authoring/edits/parts';
import { linksOf, otherEnd } from '../../shared/project/derived';
import type { Part } from '../../shared/project/schema';
import { isEditing } from '../play/playStore';
import { currentProject, edit } from '../stores/document';
import { selectedParts, selectLinks, selectParts, useSelection } from '../stores/selection';
import { stage } from '../viewport/stage';
import { countOf } from '../wording';
import type { CommandGroups } from './command';
import { canEditParts } from './conditions';

function hasParts(): boolean {
  return useSelection.getState().parts.size > 0;
}

function selectWhere(wanted: (part: Part) => boolean): void {
  selectParts(
    [...stage.all()]
      .filter((staged) => stage.isSelectable(staged) && wanted(staged.part))
      .map(({ part }) => part.id),
  );
}

/** Within the building, since a town's every post is rarely what is meant. */
function selectSimilar(): void {
  const likeness = (part: Part): string =>
    JSON.stringify([
      part.buildingId,
      part.kind ?? part.size.toSorted((a, b) => a - b),
      part.material,
    ]);
  const likenesses = new Set(selectedParts().map(likeness));
  selectWhere((part) => likenesses.has(likeness(part)));
}

function growSelection(): void {
  const { parts } = useSelection.getState();
  selectParts([
    ...parts,
    ...[...parts].flatMap((id) =>
      linksOf(currentProject(), id).map(({ link }) => otherEnd(link, id)),
    ),
  ]);
}

function selectTheirLinks(): void {
  const { parts } = useSelection.getState();
  const all = [...parts].flatMap((id) => linksOf(currentProject(), id));
  selectLinks(
    all
      .filter(({ link }) => parts.size === 1 || (parts.has(link.a) && parts.has(link.b)))
      .map(({ key }) => key),
  );
}

function setOnSelection(verb: string, fields: Partial<Part>): void {
  const { parts } = useSelection.getState();
  edit(`${verb} ${countOf(parts.size, 'part')}`, (draft) =>
    updateParts(draft, parts, () => fields),
  );
  if (fields.hidden || fields.locked) selectParts([]);
}

function clearEverywhere(label: string, flag: 'hidden' | 'locked'): void {
  edit(label, (draft) =>
    updateParts(draft, draft.project.parts.filter((part) => part[flag]).keys(), () => ({
      [flag]: false,
    })),
  );
}

export const SELECT_COMMANDS: CommandGroups = [
  [
    { id: 'select.all', label: 'Select all', keys: ['Mod+A'], run: () => selectWhere(() => true) },
    {
      id: 'select.building',
      label: "Select the building's parts",
      keys: ['Shift+A'],
      run: () => selectWhere((part) => part.buildingId === useSelection.getState().building),
    },
    {
      id: 'select.similar',
      label: 'Select similar',
      help: 'The same kind and material, in the same building.',
      keys: ['Shift+G'],
      enabled: hasParts,
      run: selectSimilar,
    },
    {
      id: 'select.grow',
      label: 'Add linked parts',
      keys: ['Shift+N'],
      enabled: hasParts,
      run: growSelection,
    },
    {
      id: 'select.links',
      label: 'Select their links',
      keys: ['Shift+J'],
      enabled: hasParts,
      run: selectTheirLinks,
    },
  ],
  [
    {
      id: 'select.group',
      label: 'Group',
      icon: Group,
      keys: ['Mod+G'],
      enabled: canEditParts,
      run: () => setOnSelection('Group', { group: partNamer(currentProject(), 'group')('Group') }),
    },
    {
      id: 'select.ungroup',
      label: 'Ungroup',
      icon: Ungroup,
      keys: ['Mod+Shift+G'],
      enabled: canEditParts,
      run: () => setOnSelection('Ungroup', { group: undefined }),
    },
  ],
  [
    {
      id: 'select.hide',
      label: 'Hide',
      icon: EyeOff,
      keys: ['H'],
      enabled: canEditParts,
      run: () => setOnSelection('Hide', { hidden: true }),
    },
    {
      id: 'select.showAll',
      label: 'Show all hidden parts',
      keys: ['Shift+H'],
      enabled: isEditing,
      run: () => clearEverywhere('Show all', 'hidden'),
    },
    {
      id: 'select.lock',
      label: 'Lock',
      icon: Lock,
      keys: ['Mod+L'],
      enabled: canEditParts,
      run: () => setOnSelection('Lock', { locked: true }),
    },
    {
      id: 'select.unlockAll',
      label: 'Unlock all',
      keys: ['Mod+Shift+L'],
      enabled: isEditing,
      run: () => clearEverywhere('Unlock all', 'locked'),
    },
  ],
];
