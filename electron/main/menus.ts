import type { MenuItemConstructorOptions as NativeItem } from 'electron';
import { z } from 'zod';
import type { MenuItemModel, MenuModel } from '../../shared/host';

const itemSchema = z.object({
  command: z.string(),
  label: z.string(),
  keys: z.string().optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});

export const menusSchema: z.ZodType<MenuModel[]> = z.array(
  z.object({ label: z.string(), groups: z.array(z.array(itemSchema)) }),
);

/** On macOS, text boxes get these keys only through a menu, after the page has passed on them. */
const TEXT_ROLES = new Map<string, NativeItem['role']>([
  ['Mod+Z', 'undo'],
  ['Mod+Shift+Z', 'redo'],
  ['Mod+X', 'cut'],
  ['Mod+C', 'copy'],
  ['Mod+V', 'paste'],
  ['Mod+A', 'selectAll'],
]);

const KEY_NAMES = new Map([
  ['Mod', 'CmdOrCtrl'],
  ['ArrowUp', 'Up'],
  ['ArrowDown', 'Down'],
  ['ArrowLeft', 'Left'],
  ['ArrowRight', 'Right'],
  ['NumpadDecimal', 'numdec'],
]);

/** The page's menus, with what each system expects beside them. */
export function menuTemplate(
  menus: readonly MenuModel[],
  platform: NodeJS.Platform,
  run: (command: string) => void,
): NativeItem[] {
  const isMac = platform === 'darwin';
  const groupsByLabel = new Map<string, NativeItem[][]>(
    menus.map(({ label, groups }) => [
      label,
      groups.map((group) => group.map((item) => nativeItem(item, isMac, run))),
    ]),
  );
  const addGroup = (label: string, item: NativeItem): void => {
    groupsByLabel.set(label, [...(groupsByLabel.get(label) ?? []), [item]]);
  };

  if (isMac) {
    const submenu = [...TEXT_ROLES.values()].map((role) => ({ role }));
    addGroup('Edit', { label: 'Text', submenu });
  } else {
    addGroup('File', { role: 'quit' });
  }
  const native = [...groupsByLabel].map(([label, groups]) => ({
    label: escapeLabel(label),
    submenu: withSeparators(groups),
  }));
  return isMac ? [{ role: 'appMenu' }, ...native, { role: 'windowMenu' }] : native;
}

function nativeItem(
  item: MenuItemModel,
  isMac: boolean,
  run: (command: string) => void,
): NativeItem {
  const keys = isMac && TEXT_ROLES.has(item.keys ?? '') ? undefined : item.keys;
  const accelerator = keys === undefined ? undefined : acceleratorFor(keys);
  return {
    label: escapeLabel(item.label),
    enabled: item.enabled,
    ...(item.checked !== undefined && { type: 'checkbox', checked: item.checked }),
    // The page owns the keys, and the menu only shows them.
    ...(accelerator !== undefined && { accelerator, registerAccelerator: false }),
    click(_item, _window, event) {
      // macOS registers every accelerator regardless.
      if (isMac && accelerator !== undefined && event.triggeredByAccelerator) return;
      run(item.command);
    },
  };
}

function acceleratorFor(keys: string): string {
  return keys
    .replace(/\+\+$/, '+Plus')
    .split('+')
    .map((key) => KEY_NAMES.get(key) ?? key.replace(/^Numpad(\d)$/, 'num$1').replace(' ', ''))
    .join('+');
}

function withSeparators(groups: readonly NativeItem[][]): NativeItem[] {
  return groups
    .filter((group) => group.length > 0)
    .flatMap((group, index) => (index === 0 ? group : [{ type: 'separator' }, ...group]));
}

/** A lone ampersand would mark the next letter as a mnemonic, and vanish. */
function escapeLabel(label: string): string {
  return label.replaceAll('&', '&&');
}
