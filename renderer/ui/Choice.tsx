import type { ReactElement } from 'react';

interface ChoiceProps<Value> {
  readonly label: string;
  /** Undefined when it differs across the selection. */
  readonly value: Value | undefined;
  readonly options: readonly Value[];
  readonly show?: (value: Value) => string;
  readonly disabled?: boolean;
  readonly onChange: (value: Value) => void;
}

export function Choice<Value>({
  label,
  value,
  options,
  show = String,
  disabled,
  onChange,
}: ChoiceProps<Value>): ReactElement {
  const index = value === undefined ? -1 : options.indexOf(value);
  return (
    <select
      aria-label={label}
      title={label}
      value={index}
      disabled={disabled}
      onChange={(event) => onChange(options[Number(event.target.value)])}
    >
      {index < 0 && (
        <option value={-1} disabled>
          {value === undefined ? 'Mixed' : show(value)}
        </option>
      )}
      {options.map((option, i) => (
        <option key={i} value={i}>
          {show(option)}
        </option>
      ))}
    </select>
  );
}
