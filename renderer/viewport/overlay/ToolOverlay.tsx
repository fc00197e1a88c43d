import type { ReactElement } from 'react';
import { useCommandState, useFeedback } from '../../editor';

export function ToolOverlay(): ReactElement {
  const Handles = useCommandState(({ tools }) => tools.active.handles);
  const marquee = useFeedback((state) => state.marquee);
  const readout = useFeedback((state) => state.readout);
  return (
    <>
      <svg className="tool-overlay" aria-hidden>
        {Handles && <Handles />}
        {marquee && (
          <path
            className="marquee"
            d={`M${marquee[0].join(' ')}H${marquee[1][0]}V${marquee[1][1]}H${marquee[0][0]}Z`}
          />
        )}
      </svg>
      {readout && (
        <output className="readout" style={{ left: readout.at[0] + 16, top: readout.at[1] + 16 }}>
          {readout.text}
        </output>
      )}
    </>
  );
}
