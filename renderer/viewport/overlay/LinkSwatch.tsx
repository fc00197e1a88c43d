import type { ReactElement } from 'react';
import type { ConnectionType } from '../../../shared/project/schema';
import { LINK_STYLES } from '../drawing/appearance';

/** A short line in the style that the viewport draws this type. */
export function LinkSwatch({ type }: { type: ConnectionType }): ReactElement {
  const { color, width, dashEvery, dashShare = 0 } = LINK_STYLES[type];
  const dashes = dashEvery ? `${dashEvery * dashShare} ${dashEvery * (1 - dashShare)}` : undefined;
  return (
    <svg className="link-swatch" viewBox="0 0 20 8" aria-hidden>
      <path
        d="M2 4H18"
        stroke={color}
        strokeWidth={width}
        strokeDasharray={dashes}
        strokeLinecap="round"
      />
    </svg>
  );
}
