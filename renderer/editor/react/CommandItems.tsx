import { Check } from 'lucide-react';
import type { DropdownMenu, Menubar } from 'radix-ui';
import { Fragment, type ReactElement } from 'react';
import { Shortcut } from '../../ui';
import type { Menu } from '../core/commands';
import { useEditor } from './hooks';

/** The rows of an open menu, in the menu bar or a context menu. */
export function CommandItems({
  groups,
  kind: Kind,
}: {
  groups: Menu['groups'];
  kind: typeof Menubar | typeof DropdownMenu;
}): ReactElement[] {
  const editor = useEditor();
  return groups.map((group, i) => (
    <Fragment key={i}>
      {i > 0 && <Kind.Separator className="menu-separator" />}
      {group.map((command) => {
        const Icon = command.checked?.(editor) ? Check : command.icon;
        return (
          // Run once the menu has closed and given the focus back, so that a dialog can take it.
          <Kind.Item
            key={command.id}
            className="menu-item"
            title={command.help}
            disabled={!editor.commands.isEnabled(command)}
            onSelect={() => setTimeout(() => void editor.commands.run(command.id))}
          >
            <span className="menu-icon">{Icon && <Icon />}</span>
            {command.label}
            <Shortcut chord={command.keys?.[0]} />
          </Kind.Item>
        );
      })}
    </Fragment>
  ));
}
