import { Command as List } from 'cmdk';
import type { ReactElement } from 'react';
import { useEditor } from '../../editor';
import { Modal, Shortcut } from '../../ui';

/** Closes with the id of the chosen command. */
export function Palette({ close }: { close: (id: string | null) => void }): ReactElement {
  const editor = useEditor();
  const available = editor.commands.menus.flatMap((menu) =>
    menu.groups
      .flat()
      .filter(editor.commands.isEnabled)
      .map((command) => ({ menu, command })),
  );
  return (
    <Modal title="Command palette" className="palette" onDismiss={() => close(null)}>
      <List label="Command palette">
        <List.Input placeholder="Type a command" autoFocus />
        <List.List>
          <List.Empty className="empty">No command by that name is available now.</List.Empty>
          {available.map(({ menu, command }) => (
            <List.Item
              key={command.id}
              className="menu-item"
              value={`${command.label} ${menu.label}`}
              onSelect={() => close(command.id)}
            >
              <span className="menu-icon">{command.icon && <command.icon />}</span>
              {command.label} <small>{menu.label}</small>
              <Shortcut chord={command.keys?.[0]} />
            </List.Item>
          ))}
        </List.List>
      </List>
    </Modal>
  );
}
