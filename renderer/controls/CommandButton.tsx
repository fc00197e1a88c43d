import type { ReactElement, ReactNode } from 'react';
import { useCommandState } from '../commands/commandState';
import { commandById, runCommand } from '../commands/registry';
import { IconButton } from './IconButton';

export function CommandButton({
  id,
  className,
  children,
}: {
  id: string;
  className?: string;
  children?: ReactNode;
}): ReactElement {
  const command = commandById(id);
  const { enabled, checked } = useCommandState(command);
  return (
    <IconButton
      label={command.label}
      icon={command.icon}
      help={command.help}
      chord={command.keys?.[0]}
      disabled={!enabled}
      pressed={checked}
      className={className}
      onClick={() => void runCommand(id)}
    >
      {children}
    </IconButton>
  );
}
