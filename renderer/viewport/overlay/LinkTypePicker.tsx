import type { ReactElement } from 'react';
import { CONNECTION_TYPES } from '../../../shared/project/schema';
import { CommandButton } from '../../controls/CommandButton';
import { LinkSwatch } from '../../controls/LinkSwatch';
import { useTools } from '../../tools/toolStore';
import { capitalised } from '../../wording';

export function LinkTypePicker(): ReactElement | null {
  const linking = useTools(({ tool, borrowed }) => tool === 'link' && !borrowed);
  if (!linking) return null;
  return (
    <div className="card tool-options" role="group" aria-label="New link">
      {CONNECTION_TYPES.map((type) => (
        <CommandButton key={type} id={`link.${type}`}>
          <LinkSwatch type={type} /> {capitalised(type.toLowerCase())}
        </CommandButton>
      ))}
    </div>
  );
}
