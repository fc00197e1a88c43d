import type { LucideIcon } from 'lucide-react';
import type { Editor } from './editor';
import type { StoreOf } from './featureState';

/** One record feeds the menus, the shortcuts, the palette, the buttons and their tooltips. */
export interface Command {
  readonly id: string;
  readonly label: string;
  /** The word under its icon in the toolbar, where the label is too long. */
  readonly caption?: string;
  /** A sentence for the tooltip, where the label is not enough. */
  readonly help?: string;
  readonly icon?: LucideIcon;
  /** Such as `Mod+Shift+S`, `F5`, `1` or `Numpad1`. The first is the one shown. */
  readonly keys?: readonly string[];
  /** In place of `keys` in the desktop app, which can have keys that a browser keeps for itself. */
  readonly onDesktop?: { readonly keys: readonly string[] };
  /** True if its keys also work in a text field, whose value is committed first. */
  readonly whileTyping?: boolean;
  /** With `whileTyping`: the field loses the focus, since the keys that follow are not for it. */
  readonly leavesField?: boolean;
  /** True if the browser turns its keys into an event, such as `paste`, that is handled elsewhere. */
  readonly nativeKeys?: boolean;
  readonly enabled?: (editor: Editor) => boolean;
  readonly checked?: (editor: Editor) => boolean;
  readonly run: (editor: Editor) => unknown;
}

/** A menu's commands, by group. Separators go between the groups, and features can share a group. */
export type CommandGroups = Readonly<Record<string, readonly Command[]>>;

// prettier-ignore
export const MENU_LABELS = ['File', 'Edit', 'Select', 'Build', 'Links', 'View', 'Run', 'Panels', 'Help'] as const;
export type MenuLabel = (typeof MENU_LABELS)[number];

/** For a command that flips a flag in a store. */
export function toggling<Key extends string, State extends Record<Key, boolean>>(
  storeOf: StoreOf<State>,
  key: Key,
): Pick<Command, 'checked' | 'run'> {
  return {
    checked: (editor) => storeOf(editor).state[key],
    run: (editor) => storeOf(editor).setState((state) => ({ ...state, [key]: !state[key] })),
  };
}
