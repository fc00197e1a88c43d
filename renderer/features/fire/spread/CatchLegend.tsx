import type { ReactElement } from 'react';
import { useCommandState } from '../../../editor';
import { countOf } from '../../../ui';
import { shownScale } from './catchTimes';

export function CatchLegend(): ReactElement | null {
  const scale = useCommandState(shownScale);
  if (!scale) return null;
  return (
    <section className="card legend" aria-label="Legend">
      <h2>When a part caught fire</h2>
      {scale.bands.map(({ from, to, tint, parts }) => (
        <p key={from} className="key">
          <i className="swatch" style={{ background: tint.color }} /> {from} to {to} s:{' '}
          {countOf(parts.length, 'part')}
        </p>
      ))}
      <p className="note">
        {scale.bands.length > 0
          ? 'Ghosted: did not catch.'
          : 'Nothing has caught. Press F5, and put a torch to something.'}
      </p>
    </section>
  );
}
