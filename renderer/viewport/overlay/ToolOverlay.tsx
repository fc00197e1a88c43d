import type { ReactElement } from 'react';
import { usePlay } from '../../play/playStore';
import { useFeedback, useTools } from '../../tools/toolStore';
import { Gizmo } from './Gizmo';

export function ToolOverlay(): ReactElement {
  const editing = usePlay((state) => state.phase === 'editing');
  const borrowed = useTools((state) => state.borrowed);
  const marquee = useFeedback((state) => state.marquee);
  const readout = useFeedback((state) => state.readout);
  return (
    <>
      <svg className="tool-overlay" aria-hidden>
        {editing && !borrowed && <Gizmo />}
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
