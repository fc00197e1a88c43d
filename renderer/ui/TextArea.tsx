import { useState, type ComponentProps, type ReactElement } from 'react';

interface TextAreaProps extends Omit<ComponentProps<'textarea'>, 'value' | 'onChange'> {
  readonly value: string;
  readonly onCommit: (text: string) => void;
  /** Hears the text that is not committed yet, and null once there is none. */
  readonly onTyping: (text: string | null) => void;
}

/** Commits on leaving. */
export function TextArea({ value, onCommit, onTyping, ...rest }: TextAreaProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  function type(text: string | null): void {
    setTyped(text);
    onTyping(text === value ? null : text);
  }
  function commit(): void {
    if (typed !== null && typed !== value) onCommit(typed);
    type(null);
  }
  return (
    <textarea
      {...rest}
      value={typed ?? value}
      onChange={({ target }) => type(target.value)}
      onBlur={commit}
    />
  );
}
