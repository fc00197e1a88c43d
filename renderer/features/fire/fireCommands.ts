import { Eye, Grid3x3, PersonStanding, Signpost, Wind, type LucideIcon } from 'lucide-react';
import type { Command } from '../../commands/command';
import { isPlaying } from '../../commands/conditions';
import { isEditing, usePlay } from '../../play/playStore';
import { currentProject } from '../../stores/document';
import type { Tool } from '../../tools/tool';
import { useTools } from '../../tools/toolStore';
import { deleteSite } from './site/siteEdits';
import { siteAt, useSite } from './site/siteStore';
import { arrangeTool, guardTool, playerTool, windZoneTool } from './site/siteTools';
import { toggleSlice } from './slice/sliceStore';

function toolCommand(id: string, label: string, icon: LucideIcon, tool: Tool): Command {
  const checked = (): boolean => useTools.getState().borrowed === tool;
  const run = (): void => useTools.setState({ borrowed: checked() ? null : tool });
  return { id, label, icon, help: tool.hint, enabled: isEditing, checked, run };
}

export const SITE_COMMANDS: readonly Command[] = [
  toolCommand('fire.addWindZone', 'Add wind zone', Wind, windZoneTool),
  toolCommand('fire.addPlayer', 'Add player start', PersonStanding, playerTool),
  toolCommand('fire.addGuard', 'Add guard', Eye, guardTool),
  toolCommand('fire.arrange', 'Move wind zones and markers', Signpost, arrangeTool),
  {
    id: 'fire.deleteSite',
    label: 'Delete wind zone or marker',
    keys: ['Delete', 'Backspace'],
    enabled: () =>
      isEditing() && siteAt(currentProject(), useSite.getState().selected) !== undefined,
    run() {
      const { selected } = useSite.getState();
      if (selected) deleteSite(selected);
    },
  },
];

export const SLICE_COMMAND: Command = {
  id: 'fire.slice',
  label: 'Cell slice',
  help: "Shows the fire's raw cells on a plane that you can move.",
  icon: Grid3x3,
  enabled: isPlaying,
  checked: () => usePlay.getState().slicePlane !== null,
  run: toggleSlice,
};
