import { useId, useState, type ComponentProps, type KeyboardEvent, type ReactElement } from 'react';

interface TextInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  readonly label: string;
  readonly value: string;
  /** Takes the text, or gives the reason that it is refused. */
  readonly onCommit: (text: string) => string | null;
  /** Hears the text that is not committed yet, and null once there is none. */
  readonly onTyping?: (text: string | null) => void;
}

/** Commits on Enter or on leaving. A refused value is explained in place, and the old one is kept. */
export function TextInput({
  label,
  value,
  onCommit,
  onTyping,
  onKeyDown,
  ...rest
}: TextInputProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<{ reason: string; kept: string } | null>(null);
  const errorId = useId();
  const reason = refusal?.kept === value ? refusal.reason : null;

  function type(text: string | null): void {
    setTyped(text);
    onTyping?.(text === value ? null : text);
  }

  function commit(): void {
    if (typed === null) return;
    const refused = typed === value ? null : onCommit(typed);
    setRefusal(refused === null ? null : { reason: refused, kept: value });
    type(null);
  }

  function handleKey(event: KeyboardEvent<HTMLInputElement>): void {
    const input = event.currentTarget;
    if (event.key === 'Enter') commit();
    if (event.key === 'Escape') {
      type(null);
      setRefusal(null);
      // After the text is restored, so that leaving does not commit it.
      setTimeout(() => input.blur());
    }
    // With nothing typed, the keys are the editor's again: Ctrl+Z undoes the value just entered.
    if (typed === null && (event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key))
      input.blur();
    if (typed === null) onKeyDown?.(event);
  }

  return (
    <>
      <input
        {...rest}
        aria-label={label}
        aria-invalid={reason !== null}
        aria-errormessage={errorId}
        spellCheck={false}
        value={typed ?? value}
        onChange={(event) => type(event.target.value)}
        onFocus={(event) => event.target.select()}
        onBlur={commit}
        onKeyDown={handleKey}
      />
      {reason !== null && (
        <p id={errorId} role="alert" className="field-error">
          {reason}
        </p>
      )}
    </>
  );
}
