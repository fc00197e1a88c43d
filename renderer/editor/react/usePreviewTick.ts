import { useEffect, useState } from 'react';
import { tickAt } from '../../../shared/simulation';

/** Plays a preview once in real time, and again for each new `recording`. Gives the tick to show. */
export function usePreviewTick(recording: readonly unknown[] | undefined): number {
  const [played, setPlayed] = useState({ recording, tick: 0 });
  useEffect(() => {
    if (!recording) return;
    const began = performance.now();
    let request = requestAnimationFrame(function show() {
      const due = tickAt((performance.now() - began) / 1000);
      setPlayed({ recording, tick: Math.min(due, recording.length - 1) });
      if (due < recording.length) request = requestAnimationFrame(show);
    });
    return () => cancelAnimationFrame(request);
  }, [recording]);
  return played.recording === recording ? played.tick : 0;
}
