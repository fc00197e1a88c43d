import { notifyError } from '../stores/notices';
import { isEnabled, type Command, type CommandGroups } from './command';

export interface Menu {
  readonly label: string;
  readonly groups: CommandGroups;
}

let menus: readonly Menu[] = [];
let commands = new Map<string, Command>();

/** Called once at start-up. Panels find commands here by id, so the commands may in turn use panels. */
export function installMenus(installed: readonly Menu[]): void {
  menus = installed;
  commands = new Map(
    menus.flatMap(({ groups }) => groups.flat()).map((command) => [command.id, command]),
  );
}

export function allMenus(): readonly Menu[] {
  return menus;
}

export function allCommands(): Command[] {
  return [...commands.values()];
}

export function commandById(id: string): Command {
  const command = commands.get(id);
  if (!command) throw new Error(`There is no command "${id}".`);
  return command;
}

/** Does nothing if it is not available. A failure is shown to the designer. */
export async function runCommand(id: string): Promise<void> {
  try {
    const command = commandById(id);
    if (isEnabled(command)) await command.run();
  } catch (error) {
    notifyError(error);
  }
}
