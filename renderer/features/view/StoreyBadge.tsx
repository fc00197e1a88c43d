import type { ReactElement } from 'react';
import { CommandButton, useView } from '../../editor';
import { rounded } from '../../ui';

/** Says why parts are missing from the picture. */
export function StoreyBadge(): ReactElement | null {
  const storey = useView((state) => state.storey);
  if (!storey) return null;
  const [from, to] = storey.map((height) => `${rounded(height, 1)} m`);
  return (
    <div className="card badge">
      One storey: {storey[0] === -Infinity ? 'the ground' : from} to{' '}
      {storey[1] === Infinity ? 'the top' : to}
      <CommandButton id="view.allStoreys" className="small">
        Show all
      </CommandButton>
    </div>
  );
}
