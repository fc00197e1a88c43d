import { useRef, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { isAmbiguous, parseNumber } from './parseNumber';
import { TextInput } from './TextInput';
import { rounded } from './wording';

/** A drag across a field: many previews, then one commit or none. */
export interface Scrub {
  preview(value: number): void;
  commit(): void;
  cancel(): void;
}

interface NumberInputProps {
  readonly label: string;
  /** Undefined when it is unset, or differs across the selection. */
  readonly value: number | undefined;
  readonly placeholder?: string;
  readonly step: number;
  readonly className?: string;
  /** Takes the number (undefined for an emptied field), or gives the reason that it is refused. */
  readonly onCommit: (value: number | undefined) => string | null;
  /** Hears the number that is not committed yet, and null while there is none. */
  readonly onTyping?: (value: number | null) => void;
  readonly beginScrub?: () => Scrub;
}

const PIXELS_PER_STEP = 5;
const PLACES = 5;

export function NumberInput({
  label,
  value,
  placeholder,
  step,
  className = '',
  onCommit,
  onTyping,
  beginScrub,
}: NumberInputProps): ReactElement {
  const drag = useRef<{ x: number; from: number; scrub: Scrub | null } | null>(null);
  const stepped = (from: number, steps: number): number =>
    Number(rounded(from + steps * step, PLACES));

  function commitText(text: string): string | null {
    if (text.trim() === '') return onCommit(undefined);
    if (isAmbiguous(text))
      return `"${text}" could be ${text.replace(',', '')} or ${text.replace(',', '.')}: type one of those.`;
    const number = parseNumber(text);
    return number === null ? `"${text}" is not a number.` : onCommit(number);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (value === undefined || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    onCommit(stepped(value, (event.key === 'ArrowUp' ? 1 : -1) * (event.shiftKey ? 10 : 1)));
  }

  function onPointerDown(event: PointerEvent<HTMLInputElement>): void {
    if (
      !beginScrub ||
      value === undefined ||
      event.button !== 0 ||
      event.currentTarget === document.activeElement
    )
      return;
    // Focus waits for the release, since the press may turn out to be a scrub.
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { x: event.clientX, from: value, scrub: null };
  }

  function onPointerMove(event: PointerEvent): void {
    if (!drag.current || !beginScrub) return;
    const steps = Math.trunc((event.clientX - drag.current.x) / PIXELS_PER_STEP);
    if (steps !== 0) drag.current.scrub ??= beginScrub();
    drag.current.scrub?.preview(stepped(drag.current.from, steps));
  }

  function onPointerUp(event: PointerEvent<HTMLInputElement>): void {
    if (drag.current?.scrub) drag.current.scrub.commit();
    else if (drag.current) event.currentTarget.focus();
    drag.current = null;
  }

  function onLostPointerCapture(): void {
    drag.current?.scrub?.cancel();
    drag.current = null;
  }

  const handlers = { onKeyDown, onPointerDown, onPointerMove, onPointerUp, onLostPointerCapture };
  return (
    <TextInput
      {...handlers}
      label={label}
      inputMode="decimal"
      className={`number ${className}`}
      value={value === undefined ? '' : rounded(value, PLACES)}
      placeholder={placeholder}
      onCommit={commitText}
      onTyping={(text) => onTyping?.(text === null || isAmbiguous(text) ? null : parseNumber(text))}
    />
  );
}
