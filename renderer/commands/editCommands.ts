import { CopyPlus, Redo2, Trash2, Undo2 } from 'lucide-react';
import { duplicateParts } from '../../shared/authoring/edits/clip';
import { deleteLinks } from '../../shared/authoring/edits/links';
import { deleteParts } from '../../shared/authoring/edits/parts';
import { countSteps } from '../../shared/authoring/edits/scenarioReferences';
import { tidied } from '../../shared/authoring/edits/transform';
import { unionOf } from '../../shared/geometry/bounds';
import { rotate } from '../../shared/geometry/quat';
import { boundsOf, solidOf } from '../../shared/geometry/solid';
import { subtract, type Vec3 } from '../../shared/geometry/vec3';
import { canOpen } from '../../shared/project/derived';
import type { Operation } from '../../shared/project/edit';
import { isEditing } from '../play/playStore';
import { dismissProposal, useProposal } from '../proposals/proposal';
import { currentProject, edit, newIds, redo, undo, useDocument } from '../stores/document';
import { notify } from '../stores/notices';
import { usePreferences } from '../stores/preferences';
import { selectedParts, selectParts, useSelection } from '../stores/selection';
import { cancelWork } from '../stores/work';
import { cancelGesture, gestureUnderWay } from '../tools/toolbox';
import { useTools } from '../tools/toolStore';
import { refitting } from '../tools/transform/refitting';
import { countOf } from '../wording';
import type { CommandGroups } from './command';
import { canEditParts, canEditSelection } from './conditions';

/** An edit that deletes things, with a notice if objectives or scenario steps go with them. */
export function deleting(label: string, operation: Operation): void {
  const stepsAndObjectives = (): number =>
    countSteps(currentProject().scenarios) + currentProject().mission.objectives.length;
  const before = stepsAndObjectives();
  edit(label, operation);
  const dropped = before - stepsAndObjectives();
  if (dropped > 0)
    notify(
      `Scenario steps and objectives that named what was deleted went too: ${dropped} in all.`,
    );
}

export function deleteSelection(): void {
  const { parts, links } = useSelection.getState();
  deleting(
    `Delete ${parts.size > 0 ? countOf(parts.size, 'part') : countOf(links.size, 'link')}`,
    (draft) => {
      deleteLinks(draft, links);
      deleteParts(draft, parts);
    },
  );
}

/** Clear of the original, in whole grid steps, so that the copy can be seen and stays on the grid. */
export function besideSelection(): Vec3 {
  const parts = selectedParts();
  if (parts.length === 1 && canOpen(parts[0])) {
    // Along its wall, with a pier as wide as itself between the two.
    return tidied(rotate(solidOf(parts[0]).rotation, [2 * parts[0].size[0], 0, 0]));
  }
  const { min, max } = unionOf(parts.map(boundsOf));
  const [width, , depth] = subtract(max, min);
  const { gridStep } = usePreferences.getState();
  const clear = (extent: number): number => (Math.floor(extent / gridStep) + 1) * gridStep;
  return width <= depth ? [clear(width), 0, 0] : [0, 0, clear(depth)];
}

function duplicateSelection(): void {
  const { parts } = useSelection.getState();
  const copies = edit(`Duplicate ${countOf(parts.size, 'part')}`, (draft) =>
    refitting(draft, () => duplicateParts(draft, parts, besideSelection(), newIds())),
  );
  if (copies) selectParts(copies);
}

/** One step back each time: the drag, then the placing tool, then the selection. */
function escape(): void {
  if (cancelWork()) return;
  if (gestureUnderWay() || useDocument.getState().inTransaction) cancelGesture();
  else if (useProposal.getState().proposal) dismissProposal();
  else if (useTools.getState().borrowed) useTools.setState({ borrowed: null });
  else if (isEditing() && useTools.getState().tool === 'place') useTools.setState({ tool: 'move' });
  else selectParts([]);
}

export const EDIT_COMMANDS: CommandGroups = [
  [
    {
      id: 'edit.undo',
      label: 'Undo',
      icon: Undo2,
      keys: ['Mod+Z'],
      enabled: () => isEditing() && useDocument.getState().history.position > 0,
      run: undo,
    },
    {
      id: 'edit.redo',
      label: 'Redo',
      icon: Redo2,
      keys: ['Mod+Shift+Z', 'Mod+Y'],
      enabled: () => {
        const { position, edits } = useDocument.getState().history;
        return isEditing() && position < edits.length;
      },
      run: redo,
    },
  ],
  [
    {
      id: 'edit.duplicate',
      label: 'Duplicate',
      icon: CopyPlus,
      keys: ['Mod+D'],
      enabled: canEditParts,
      run: duplicateSelection,
    },
    {
      id: 'edit.delete',
      label: 'Delete',
      icon: Trash2,
      keys: ['Delete', 'Backspace'],
      enabled: canEditSelection,
      run: deleteSelection,
    },
  ],
  [{ id: 'edit.cancel', label: 'Cancel or deselect', keys: ['Escape'], run: escape }],
];
