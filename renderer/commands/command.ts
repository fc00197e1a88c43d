import type { LucideIcon } from 'lucide-react';

/** One record feeds the menus, the shortcuts, the palette, the buttons and their tooltips. */
export interface Command {
  readonly id: string;
  readonly label: string;
  /** A sentence for the tooltip, where the label is not enough. */
  readonly help?: string;
  readonly icon?: LucideIcon;
  /** Such as `Mod+Shift+S`, `F5`, `1` or `Numpad1`. The first is the one shown. */
  readonly keys?: readonly string[];
  /** True if its keys also work in a text field, whose value is committed first. */
  readonly whileTyping?: boolean;
  /** True if the browser turns its keys into an event, such as `paste`, that is handled elsewhere. */
  readonly nativeKeys?: boolean;
  readonly enabled?: () => boolean;
  readonly checked?: () => boolean;
  readonly run: () => unknown;
}

/** Separators go between the groups. */
export type CommandGroups = readonly (readonly Command[])[];

export function isEnabled(command: Command): boolean {
  return command.enabled?.() ?? true;
}
