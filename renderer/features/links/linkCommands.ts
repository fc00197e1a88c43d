import { Network } from 'lucide-react';
import { retypeLinks } from '../../../shared/authoring/edits/links';
import { CONNECTION_TYPES, type ConnectionType } from '../../../shared/project/schema';
import {
  isEditing,
  toggled,
  toggling,
  type Command,
  type CommandGroups,
  type Editor,
} from '../../editor';
import { linkTool } from './linkTool';

export const LINK_HELP: Record<ConnectionType, string> = {
  STRUCTURAL:
    'Pillars, main beams and foundations. Only these hold once a building is compromised.',
  SURFACE: 'Walls, floors and roof panels.',
  WEAK: 'Decoration, furniture and trim. It holds fittings only.',
};

/**
 * Sets the type of new links, and retypes the one under the pointer or else the selected ones. In the
 * link tool the pointer is often still on the last link drawn, so there it does not count.
 */
function chooseType(editor: Editor, linkType: ConnectionType): void {
  const hoveredLink = editor.tools.active === linkTool ? null : editor.feedback.state.hoveredLink;
  const links = hoveredLink === null ? editor.selection.state.links : new Set([hoveredLink]);
  editor.tools.setState(
    links.size > 0 || editor.feedback.state.pendingLink
      ? { linkType }
      : { linkType, editTool: linkTool, borrowed: null },
  );
  editor.edit(`Retype as ${linkType}`, (draft) => retypeLinks(draft, links, linkType));
}

export const LINK_COMMANDS: CommandGroups = {
  types: CONNECTION_TYPES.map((type, i) => ({
    id: `link.${type}`,
    label: `${type} link`,
    help: `${LINK_HELP[type]} Also retypes the selected links.`,
    keys: [String(i + 1)],
    enabled: isEditing,
    checked: (editor) => editor.tools.state.linkType === type,
    run: (editor) => chooseType(editor, type),
  })),
  shown: [
    {
      id: 'link.showAll',
      label: 'Show all links',
      help: "Otherwise only the selection's are drawn, outside the link tool.",
      icon: Network,
      keys: ['Shift+L'],
      ...toggling(({ view }) => view, 'showAllLinks'),
    },
    ...CONNECTION_TYPES.map((type, i): Command => ({
      id: `link.show.${type}`,
      label: `Show ${type} links`,
      keys: [`Shift+${i + 1}`],
      checked: (editor) => editor.view.state.linkTypes.has(type),
      run: (editor) =>
        editor.view.setState(({ linkTypes }) => ({ linkTypes: toggled(linkTypes, type) })),
    })),
  ],
};
