import type { ReactElement } from 'react';
import { CommandButton, useEditing, useSettledProject, useView } from '../../editor';
import { filtersInWords } from './filters';

/** Says why parts or links are missing from the picture. */
export function FilterNotice(): ReactElement | null {
  const filters = filtersInWords(useView(), useSettledProject(), useEditing());
  if (filters.length === 0) return null;
  return (
    <div className="card badge" role="status" aria-label="Filters">
      <span>{filters.join(' · ')}</span>
      <CommandButton id="view.unfiltered" className="small">
        Show everything
      </CommandButton>
    </div>
  );
}
