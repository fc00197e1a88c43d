import { Eye, Grid3x3, PersonStanding, Signpost, Wind, type LucideIcon } from 'lucide-react';
import { borrowing, isEditing, isPlaying, type Command, type Tool } from '../../editor';
import { deleteSite } from './site/siteEdits';
import { siteAt, siteState } from './site/siteStore';
import { arrangeTool, guardTool, playerTool, windZoneTool } from './site/siteTools';
import { toggleSlice } from './slice/sliceStore';

function toolCommand(id: string, label: string, icon: LucideIcon, tool: Tool): Command {
  return { id, label, icon, help: tool.hint, enabled: isEditing, ...borrowing(tool, true) };
}

export const SITE_COMMANDS: readonly Command[] = [
  toolCommand('fire.addWindZone', 'Add wind zone', Wind, windZoneTool),
  toolCommand('fire.addPlayer', 'Add player start', PersonStanding, playerTool),
  toolCommand('fire.addGuard', 'Add guard', Eye, guardTool),
  {
    ...toolCommand('fire.arrange', 'Move wind zones and markers', Signpost, arrangeTool),
    caption: 'Sites',
  },
  {
    id: 'fire.deleteSite',
    label: 'Delete wind zone or marker',
    keys: ['Delete', 'Backspace'],
    enabled: (editor) =>
      isEditing(editor) && siteAt(editor.project, siteState(editor).state.selected) !== undefined,
    run(editor) {
      const { selected } = siteState(editor).state;
      if (selected) deleteSite(editor, selected);
    },
  },
];

export const SLICE_COMMAND: Command = {
  id: 'fire.slice',
  label: 'Cell slice',
  caption: 'Slice',
  help: "Shows the fire's raw cells on a plane that you can move, and describes the one under the pointer. A rewound moment has only the air's type, temperature, smoke and oxygen.",
  icon: Grid3x3,
  enabled: isPlaying,
  checked: (editor) => editor.play.state.slicePlane !== null,
  run: toggleSlice,
};
