import type { LucideIcon } from 'lucide-react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { Tip } from './Tip';

interface IconButtonProps {
  readonly label: string;
  readonly icon?: LucideIcon;
  readonly help?: string;
  readonly chord?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly className?: string;
  readonly onClick: () => void;
  /** Shown beside the icon. */
  readonly children?: ReactNode;
}

/** When unavailable it can still be hovered and focused, so that its tooltip can explain it. */
export function IconButton({
  label,
  icon: Icon,
  help,
  chord,
  disabled,
  pressed,
  className = '',
  onClick,
  children,
}: IconButtonProps): ReactElement {
  // The same element each time, so that React skips it: the inspector renders all through a drag.
  const picture = useMemo(() => Icon && <Icon />, [Icon]);
  return (
    <Tip title={label} help={help} chord={chord}>
      <button
        type="button"
        className={`quiet ${className}`}
        aria-label={label}
        aria-disabled={disabled}
        aria-pressed={pressed}
        onClick={() => !disabled && onClick()}
      >
        {picture}
        {children}
      </button>
    </Tip>
  );
}
