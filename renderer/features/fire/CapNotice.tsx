import type { ReactElement } from 'react';
import { CHUNK_CELLS, MOST_CHUNKS } from '../../../shared/simulation';
import { usePlay } from '../../editor';
import { countOf } from '../../ui';

export function CapNotice(): ReactElement | null {
  const capped = usePlay(({ frame }) => frame?.fire.capped);
  if (!capped) return null;
  return (
    <p className="fire-capped" role="status">
      The fire is too large for its grid of {countOf(MOST_CHUNKS * CHUNK_CELLS, 'cell')}: beyond it,
      fire spreads more coarsely and has no smoke. A larger cell size in the World panel covers
      more.
    </p>
  );
}
