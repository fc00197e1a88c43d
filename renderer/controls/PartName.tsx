import type { ReactElement } from 'react';
import { displayName } from '../../shared/project/project';
import { currentProject } from '../stores/document';
import { selectParts } from '../stores/selection';

export function partName(id: string): string {
  return displayName(currentProject().parts.get(id) ?? { id });
}

/** A part's name, which selects it. */
export function PartName({ id }: { id: string }): ReactElement {
  return (
    <button
      className="text-link"
      title={`Select ${partName(id)}`}
      onClick={() => selectParts([id])}
    >
      {partName(id)}
    </button>
  );
}
