type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

const IS_MAC = /Mac/.test(globalThis.navigator?.platform ?? '');
const SHOWN_AS: Record<string, string> = {
  Mod: IS_MAC ? 'Cmd' : 'Ctrl',
  PageDown: 'Page Down',
  PageUp: 'Page Up',
  Escape: 'Esc',
  Delete: 'Del',
};

/** Digits go by position, since AZERTY needs Shift for them; so do letters on a non-Latin layout. */
function keyName({ key, code }: KeyPress): string {
  if (/^Numpad\d$/.test(code)) return code;
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  if (/^Key/.test(code) && !/^[ -~]$/.test(key)) return code.slice(-1);
  return key.length === 1 ? key.toUpperCase() : key;
}

/** In the form that commands give their keys: `Mod+Alt+Shift+K`. */
export function chordOf(event: KeyPress): string {
  const modifiers = [
    (event.ctrlKey || event.metaKey) && 'Mod',
    event.altKey && 'Alt',
    event.shiftKey && 'Shift',
  ];
  return [...modifiers.filter(Boolean), keyName(event)].join('+');
}

export function showChord(chord: string): string {
  return chord
    .split('+')
    .map((key) => SHOWN_AS[key] ?? key.replace(/^Arrow/, '').replace(/^Numpad/, 'Numpad '))
    .join('+');
}

/** The field that is being typed in, if any. */
export function typingField(): HTMLInputElement | HTMLTextAreaElement | null {
  const focused = document.activeElement;
  return (focused instanceof HTMLInputElement || focused instanceof HTMLTextAreaElement) &&
    focused.matches('textarea, input:not([type=checkbox], [type=range], [type=color])')
    ? focused
    : null;
}
