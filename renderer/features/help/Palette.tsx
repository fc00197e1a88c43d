import { Command as List, defaultFilter } from 'cmdk';
import type { ReactElement } from 'react';
import { useEditor } from '../../editor';
import { Modal, Shortcut } from '../../ui';

/** Whole words first, and then letters in order, so that "prefab" leads with what is about prefabs. */
function score(value: string, search: string): number {
  const words = search.toLowerCase().split(' ');
  const hasAll = words.every((word) => value.toLowerCase().includes(word));
  return (Number(hasAll) + defaultFilter(value, search)) / 2;
}

/** Closes with the id of the chosen command. One that cannot run now is listed, but greyed. */
export function Palette({ close }: { close: (id: string | null) => void }): ReactElement {
  const editor = useEditor();
  const listed = editor.commands.menus
    .flatMap((menu) =>
      menu.groups
        .flat()
        .map((command) => ({ menu, command, enabled: editor.commands.isEnabled(command) })),
    )
    .sort((a, b) => Number(b.enabled) - Number(a.enabled));
  return (
    <Modal title="Command palette" className="palette" onDismiss={() => close(null)}>
      <List label="Command palette" filter={score}>
        <List.Input placeholder="Type a command" autoFocus />
        <List.List>
          <List.Empty className="empty">There is no command by that name.</List.Empty>
          {listed.map(({ menu, command, enabled }) => (
            <List.Item
              key={command.id}
              className="menu-item"
              value={`${command.label} ${menu.label}`}
              disabled={!enabled}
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
