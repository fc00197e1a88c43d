import { MENU_LABELS, type Command, type MenuLabel } from './command';
import { EDIT_COMMANDS } from './editCommands';
import type { Editor } from './editor';
import type { Feature, Watchable } from './feature';

export interface Menu {
  readonly label: MenuLabel;
  readonly groups: readonly (readonly Command[])[];
}

/** The editor's own commands and those of its features, by menu and by id. */
export class Commands {
  readonly menus: readonly Menu[];
  readonly all: readonly Command[];
  private readonly groups = new Map<MenuLabel, Record<string, Command[]>>();
  private readonly byId: ReadonlyMap<string, Command>;

  constructor(private readonly editor: Editor) {
    const given: Feature['commands'][] = [
      { Edit: EDIT_COMMANDS },
      ...editor.features.map(({ commands }) => commands),
    ];
    const withKeys = ({ desktopKeys, ...command }: Command): Command =>
      desktopKeys && editor.host.desktop
        ? { ...command, keys: [...desktopKeys, ...(command.keys ?? [])] }
        : command;
    this.menus = MENU_LABELS.map((label) => {
      const groups: Record<string, Command[]> = {};
      for (const [name, commands] of given.flatMap((menus) =>
        Object.entries(menus?.[label] ?? {}),
      )) {
        (groups[name] ??= []).push(...commands.map(withKeys));
      }
      this.groups.set(label, groups);
      return { label, groups: Object.values(groups) };
    }).filter(({ groups }) => groups.length > 0);
    this.all = this.menus.flatMap(({ groups }) => groups.flat());
    this.byId = new Map(this.all.map((command) => [command.id, command]));
  }

  get(id: string): Command {
    const command = this.byId.get(id);
    if (!command) throw new Error(`There is no command "${id}".`);
    return command;
  }

  idsIn(menu: MenuLabel, group: string): string[] {
    return this.groups.get(menu)?.[group]?.map(({ id }) => id) ?? [];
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
