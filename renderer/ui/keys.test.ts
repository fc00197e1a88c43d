import { expect, it } from 'vitest';
import { chordOf } from './keys';

const press = (key: string, code: string, held = {}) =>
  chordOf({ key, code, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false, ...held });

it('names a letter by what is printed on the key, and a digit by its place', () => {
  expect(press('z', 'KeyW', { ctrlKey: true })).toBe('Mod+Z');
  expect(press('&', 'Digit1')).toBe('1');
  expect(press('1', 'Numpad1')).toBe('Numpad1');
});

it('falls back on the place of a letter that is not Latin', () => {
  expect(press('я', 'KeyZ', { metaKey: true, shiftKey: true })).toBe('Mod+Shift+Z');
});
