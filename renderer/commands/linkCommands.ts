import { Network } from 'lucide-react';
import { retypeLinks } from '../../shared/authoring/edits/links';
import { CONNECTION_TYPES, type ConnectionType } from '../../shared/project/schema';
import { isEditing } from '../play/playStore';
import { edit } from '../stores/document';
import { toggled, useSelection } from '../stores/selection';
import { useView } from '../stores/view';
import { useFeedback, useTools } from '../tools/toolStore';
import type { CommandGroups } from './command';

export const LINK_HELP: Record<ConnectionType, string> = {
  STRUCTURAL:
    'Pillars, main beams and foundations. Only these hold once a building is compromised.',
  SURFACE: 'Walls, floors and roof panels.',
  WEAK: 'Decoration, furniture and trim. It holds fittings only.',
};

/** Sets the type of new links, and retypes the one under the pointer or else the selected ones. */
function chooseType(linkType: ConnectionType): void {
  const { hoveredLink } = useFeedback.getState();
  const links = hoveredLink === null ? useSelection.getState().links : new Set([hoveredLink]);
  useTools.setState(
    links.size > 0 || useFeedback.getState().pendingLink
      ? { linkType }
      : { linkType, tool: 'link', borrowed: null },
  );
  edit(`Retype as ${linkType}`, (draft) => retypeLinks(draft, links, linkType));
}

export const LINK_COMMANDS: CommandGroups = [
  CONNECTION_TYPES.map((type, i) => ({
    id: `link.${type}`,
    label: `${type} link`,
    help: `${LINK_HELP[type]} Also retypes the link under the pointer, or the selected links.`,
    keys: [String(i + 1)],
    enabled: isEditing,
    checked: () => useTools.getState().linkType === type,
    run: () => chooseType(type),
  })),
  [
    {
      id: 'link.showAll',
      label: 'Show all links',
      help: "Otherwise only the selection's are drawn, outside the link tool.",
      icon: Network,
      keys: ['Shift+L'],
      checked: () => useView.getState().showAllLinks,
      run: () => useView.setState(({ showAllLinks }) => ({ showAllLinks: !showAllLinks })),
    },
    ...CONNECTION_TYPES.map((type, i) => ({
      id: `link.show.${type}`,
      label: `Show ${type} links`,
      keys: [`Shift+${i + 1}`],
      checked: () => useView.getState().linkTypes.has(type),
      run: () => useView.setState(({ linkTypes }) => ({ linkTypes: toggled(linkTypes, type) })),
    })),
  ],
];
