import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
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
        {Icon && <Icon />}
        {children}
      </button>
    </Tip>
  );
}
