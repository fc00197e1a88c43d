import type { KeyboardEvent, MenuItem, MenuItemConstructorOptions } from 'electron';
import { expect, test, vi } from 'vitest';
import { menuTemplate } from './menus';

const UNDO = { command: 'undo', label: 'Undo', keys: 'Mod+Z', enabled: false };
const SNAP = { command: 'snap', label: 'Snap & Drop', keys: 'Mod+Numpad1', enabled: true };

function editMenu(platform: NodeJS.Platform) {
  const run = vi.fn();
  const groups = [[UNDO], [], [{ ...SNAP, checked: true }]];
  const menus = menuTemplate([{ label: 'Edit', groups }], platform, run);
  const items = menus.find(({ label }) => label === 'Edit')
    ?.submenu as MenuItemConstructorOptions[];
  const chooseSnap = (event: KeyboardEvent) => items[2].click?.({} as MenuItem, undefined, event);
  return { menus, items, run, chooseSnap };
}

test('on Windows and Linux, keys are shown but left to the page', () => {
  const { menus, items } = editMenu('win32');
  expect(items).toMatchObject([
    { label: 'Undo', enabled: false, accelerator: 'CmdOrCtrl+Z', registerAccelerator: false },
    { type: 'separator' },
    { label: 'Snap && Drop', type: 'checkbox', checked: true, accelerator: 'CmdOrCtrl+num1' },
  ]);
  expect(menus.at(-1)).toEqual({ label: 'File', submenu: [{ role: 'quit' }] });
});

test('on macOS, a click runs a command and its key does not run it a second time', () => {
  const { run, chooseSnap } = editMenu('darwin');
  chooseSnap({ triggeredByAccelerator: true });
  expect(run).not.toHaveBeenCalled();
  chooseSnap({ triggeredByAccelerator: false });
  expect(run).toHaveBeenCalledExactlyOnceWith('snap');
});

test('on macOS, text boxes keep their editing keys', () => {
  const { items } = editMenu('darwin');
  expect(items[0].accelerator).toBeUndefined();
  const roles = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'];
  expect(items.at(-1)?.submenu).toEqual(roles.map((role) => ({ role })));
});
