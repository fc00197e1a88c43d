import { Check } from 'lucide-react';
import type { DropdownMenu, Menubar } from 'radix-ui';
import { Fragment, type ReactElement } from 'react';
import { isEnabled, type CommandGroups } from '../commands/command';
import { runCommand } from '../commands/registry';
import { Shortcut } from './Shortcut';

/** The rows of an open menu of either kind. */
export function CommandItems({
  groups,
  kind: Menu,
}: {
  groups: CommandGroups;
  kind: typeof Menubar | typeof DropdownMenu;
}): ReactElement[] {
  return groups.map((group, i) => (
    <Fragment key={i}>
      {i > 0 && <Menu.Separator className="menu-separator" />}
      {group.map((command) => {
        const Icon = command.checked?.() ? Check : command.icon;
        return (
          // Run once the menu has closed and given the focus back, so that a dialog can take it.
          <Menu.Item
            key={command.id}
            className="menu-item"
            disabled={!isEnabled(command)}
            onSelect={() => setTimeout(() => void runCommand(command.id))}
          >
            <span className="menu-icon">{Icon && <Icon />}</span>
            {command.label}
            <Shortcut chord={command.keys?.[0]} />
          </Menu.Item>
        );
      })}
    </Fragment>
  ));
}
