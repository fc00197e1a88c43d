import type { ReactElement } from 'react';
import { useProject } from '../../editor';
import { BANDS, useLoadOverlay } from './overlay';

export function LoadLegend(): ReactElement | null {
  const shown = useLoadOverlay((state) => state.shown);
  const matters = useProject((project) => project.settings.supportModel === 'loads');
  const empty = useProject((project) => project.links.size === 0);
  if (!shown) return null;
  return (
    <section className="card legend" aria-label="Load legend">
      <h3>Load as a share of strength</h3>
      {BANDS.toReversed().map(({ color, label }) => (
        <p key={label} className="key">
          <i className="load-swatch" style={{ background: color }} /> {label}
        </p>
      ))}
      <p className="note">
        {empty
          ? 'Link some parts to see what they carry.'
          : matters
            ? 'A part shows its worst link.'
            : 'As built. The links model ignores weight.'}
      </p>
    </section>
  );
}
