import { MENU_LABELS, type Command, type MenuLabel } from './command';
import { EDIT_COMMANDS } from './editCommands';
import type { Editor } from './editor';
import type { Feature, Watchable } from './feature';

export interface Menu {
  readonly label: MenuLabel;
  readonly groups: readonly (readonly Command[])[];
}

/** A menu's groups, in the order in which they are first named. */
function groupsOf({ features, host }: Editor, menu: MenuLabel): Record<string, Command[]> {
  const groups: Record<string, Command[]> = {};
  const own: Feature = { commands: { Edit: EDIT_COMMANDS } };
  for (const { commands } of [own, ...features]) {
    for (const [name, listed] of Object.entries(commands?.[menu] ?? {})) {
      const keyed = listed.map((one) => (host.desktop ? { ...one, ...one.onDesktop } : one));
      (groups[name] ??= []).push(...keyed);
    }
  }
  return groups;
}

/** The editor's own commands and those of its features, by menu and by id. */
export class Commands {
  readonly menus: readonly Menu[];
  readonly all: readonly Command[];
  private readonly byId: ReadonlyMap<string, Command>;

  constructor(private readonly editor: Editor) {
    const menus = MENU_LABELS.map((label) => ({
      label,
      groups: Object.values(groupsOf(editor, label)),
    }));
    this.menus = menus.filter(({ groups }) => groups.length > 0);
    this.all = this.menus.flatMap(({ groups }) => groups.flat());
    this.byId = new Map(this.all.map((command) => [command.id, command]));
  }

  get(id: string): Command {
    const command = this.byId.get(id);
    if (!command) throw new Error(`There is no command "${id}".`);
    return command;
  }

  /** A command is left out if the feature that gives it is. */
  among(ids: readonly string[]): Command[] {
    return ids.flatMap((id) => this.byId.get(id) ?? []);
  }

  idsIn(menu: MenuLabel, group: string): string[] {
    return groupsOf(this.editor, menu)[group]?.map(({ id }) => id) ?? [];
  }

  readonly isEnabled = (command: Command): boolean => command.enabled?.(this.editor) ?? true;

  /** Does nothing if it is not available. A failure is shown to the designer. */
  async run(id: string): Promise<void> {
    try {
      const command = this.get(id);
      if (this.isEnabled(command)) await command.run(this.editor);
    } catch (error) {
      this.editor.notifyError(error);
    }
  }

  /** Listens to every store that a command's `enabled` or `checked` may read. */
  readonly subscribe = (listener: () => void): (() => void) =>
    watchStores(this.editor, this.editor.preferences, listener);
}

/** Listens to the session's main stores, those that features list, and `another`. */
export function watchStores(editor: Editor, another: Watchable, listener: () => void): () => void {
  const { document, selection, tools, play, view, camera, features } = editor;
  const listed = features.flatMap(({ stores = [] }) => stores.map((storeOf) => storeOf(editor)));
  const stores = [document, selection, tools, play, view, camera, another, ...listed];
  const unsubscribes = stores.map((store) => store.subscribe(listener));
  return () => unsubscribes.forEach((unsubscribe) => unsubscribe());
}
