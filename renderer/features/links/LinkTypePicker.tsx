import type { ReactElement } from 'react';
import { CONNECTION_TYPES } from '../../../shared/project/schema';
import { CommandButton, useCommandState } from '../../editor';
import { capitalised } from '../../ui';
import { LinkSwatch } from '../../viewport';
import { linkTool } from './linkTool';

export function LinkTypePicker(): ReactElement | null {
  const linking = useCommandState(({ tools }) => tools.active === linkTool);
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
