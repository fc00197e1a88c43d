import { ChevronDown, Eye } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import { CommandItems, useCommandState, useEditor, type Editor } from '../../editor';

/** Command ids under their headings. The first are the ways to colour the parts, of which one at most is on. */
export const VIEW_MENU = {
  'Show the building as': [
    'overlay.structure',
    'overlay.carried',
    'overlay.critical',
    'overlay.loads',
    'overlay.xray',
    'overlay.roles',
    'overlay.compromise',
    'overlay.caught',
  ],
  Links: [
    'link.showFrame',
    'link.showAll',
    'link.show.STRUCTURAL',
    'link.show.SURFACE',
    'link.show.WEAK',
  ],
  Parts: ['view.collision', 'view.isolate', 'view.storeyUp', 'view.storeyDown', 'view.unfiltered'],
  Viewport: ['view.focus', 'panel.maximise'],
};

function currentView(editor: Editor): string {
  const on = editor.commands
    .among(VIEW_MENU['Show the building as'])
    .find((command) => command.checked?.(editor) && editor.commands.isEnabled(command));
  return on ? (on.caption ?? on.label) : 'Solid';
}

export function ViewMenu(): ReactElement {
  const editor = useEditor();
  const current = useCommandState(currentView);
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger className="view-menu">
        <Eye /> <span className="grows">View: {current}</span> <ChevronDown />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu" align="end" sideOffset={4}>
          {Object.entries(VIEW_MENU).map(([heading, ids]) => (
            <DropdownMenu.Group key={heading} aria-label={heading}>
              <DropdownMenu.Label className="menu-heading">{heading}</DropdownMenu.Label>
              <CommandItems groups={[editor.commands.among(ids)]} kind={DropdownMenu} />
            </DropdownMenu.Group>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
