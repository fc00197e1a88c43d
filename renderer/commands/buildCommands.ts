import {
  Anchor,
  ArrowDownToLine,
  Box,
  Hammer,
  HousePlus,
  Magnet,
  MousePointer2,
  Move3d,
  Rotate3d,
  RotateCw,
  Scaling,
  Waypoints,
} from 'lucide-react';
import { addBuilding } from '../../shared/authoring/edits/buildings';
import { updateParts } from '../../shared/authoring/edits/parts';
import { rotateParts } from '../../shared/authoring/edits/transform';
import { fromAxisAngle } from '../../shared/geometry/quat';
import { UP } from '../../shared/geometry/vec3';
import { isEditing } from '../play/playStore';
import { edit, newIds } from '../stores/document';
import { usePreferences } from '../stores/preferences';
import { selectBuilding, selectedParts, useSelection } from '../stores/selection';
import { activeTool } from '../tools/toolbox';
import { useTools, type EditToolId } from '../tools/toolStore';
import { gizmoFrameOf } from '../tools/transform/gizmoFrame';
import { dropToSurface } from '../viewport/physics/dropToSurface';
import type { Command, CommandGroups } from './command';
import { canEditParts } from './conditions';

function toolCommand(tool: EditToolId, label: string, key: string, icon: Command['icon']): Command {
  return {
    id: `tool.${tool}`,
    label,
    icon,
    keys: [key],
    enabled: isEditing,
    checked: () => useTools.getState().tool === tool && !useTools.getState().borrowed,
    run: () => useTools.setState({ tool, borrowed: null }),
  };
}

function preferenceToggle(key: 'snap' | 'localSpace'): Pick<Command, 'checked' | 'run'> {
  return {
    checked: () => usePreferences.getState()[key],
    run: () => usePreferences.setState((state) => ({ [key]: !state[key] })),
  };
}

function toggleGrounded(): void {
  const grounded = !selectedParts().every((part) => part.grounded);
  edit(grounded ? 'Mark as grounded' : 'Mark as not grounded', (draft) =>
    updateParts(draft, useSelection.getState().parts, () => ({ grounded })),
  );
}

function isPlacing(): boolean {
  return activeTool().turnable ?? false;
}

function quarterTurn(): void {
  if (isPlacing())
    return useTools.setState(({ placeYaw }) => ({ placeYaw: (placeYaw + 90) % 360 }));
  const { centre } = gizmoFrameOf(selectedParts(), false);
  edit('Turn a quarter', (draft) =>
    rotateParts(draft, useSelection.getState().parts, centre, fromAxisAngle(UP, 90)),
  );
}

function newBuilding(): void {
  const id = edit('Add building', (draft) => addBuilding(draft, newIds()));
  if (id !== undefined) selectBuilding(id);
}

export const BUILD_COMMANDS: CommandGroups = [
  [
    toolCommand('select', 'Select', 'Q', MousePointer2),
    toolCommand('move', 'Move', 'W', Move3d),
    toolCommand('rotate', 'Rotate', 'E', Rotate3d),
    toolCommand('resize', 'Resize', 'R', Scaling),
    toolCommand('place', 'Place from the kit', 'B', Hammer),
    toolCommand('link', 'Draw links', 'L', Waypoints),
  ],
  [
    {
      id: 'build.drop',
      label: 'Drop to surface',
      icon: ArrowDownToLine,
      keys: ['PageDown', 'Mod+ArrowDown'],
      enabled: canEditParts,
      run: dropToSurface,
    },
    {
      id: 'build.ground',
      label: 'Toggle grounded',
      help: 'A grounded part stands by itself and can hold others up.',
      icon: Anchor,
      keys: ['G'],
      enabled: canEditParts,
      run: toggleGrounded,
    },
    {
      id: 'build.turn',
      label: 'Turn a quarter',
      icon: RotateCw,
      keys: ['Shift+E'],
      enabled: () => canEditParts() || isPlacing(),
      run: quarterTurn,
    },
  ],
  [
    {
      id: 'build.snap',
      label: 'Snap',
      help: 'To the grid, to angles, and to nearby faces and corners. Hold Ctrl to flip it.',
      icon: Magnet,
      keys: ['Y'],
      ...preferenceToggle('snap'),
    },
    {
      id: 'build.local',
      label: 'Local axes',
      help: "Move and rotate along the part's own axes.",
      icon: Box,
      keys: ['T'],
      ...preferenceToggle('localSpace'),
    },
  ],
  [
    {
      id: 'build.newBuilding',
      label: 'Add building',
      help: 'New parts join the selected building.',
      icon: HousePlus,
      enabled: isEditing,
      run: newBuilding,
    },
  ],
];
