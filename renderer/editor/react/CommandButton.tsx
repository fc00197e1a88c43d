import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../../ui';
import { useCommandState, useEditor } from './hooks';

export function CommandButton({
  id,
  className,
  children,
}: {
  id: string;
  className?: string;
  children?: ReactNode;
}): ReactElement {
  const editor = useEditor();
  const command = editor.commands.get(id);
  const enabled = useCommandState(() => editor.commands.isEnabled(command));
  const checked = useCommandState(() => command.checked?.(editor));
  return (
    <IconButton
      label={command.label}
      icon={command.icon}
      help={command.help}
      chord={command.keys?.[0]}
      disabled={!enabled}
      pressed={checked}
      className={className}
      onClick={() => void editor.commands.run(id)}
    >
      {children}
    </IconButton>
  );
}

/** An icon over its name, for the viewport's toolbar. */
export function ToolButton({ id }: { id: string }): ReactElement {
  const { caption, label } = useEditor().commands.get(id);
  return (
    <CommandButton id={id} className="captioned">
      <span>{caption ?? label}</span>
    </CommandButton>
  );
}

/** Buttons that belong together in a toolbar. */
export function Cluster({ ids }: { ids: readonly string[] }): ReactElement {
  return (
    <div className="cluster">
      {ids.map((id) => (
        <ToolButton key={id} id={id} />
      ))}
    </div>
  );
}
