import { secondsAt } from '../../../shared/simulation';
import type { Editor } from '../../editor';
import { currentQuality } from '../../viewport';
import type { View } from './cameras';
import { framesOf, type FilmedRun } from './filmedRun';
import { Studio, type Size } from './studio';

export interface VideoRequest extends Size {
  readonly run: FilmedRun;
  /** It must divide the 60 ticks of a second. */
  readonly framesPerSecond: number;
  readonly viewAt: (tick: number) => View;
  /** Hears the share that is done, from 0 to 1. */
  readonly onProgress: (share: number) => void;
  readonly signal: AbortSignal;
}

/** A WebM of a run, at the viewport's quality. Null if it was cancelled. */
export async function takeVideo(editor: Editor, request: VideoRequest): Promise<Blob | null> {
  const { run, width, height, framesPerSecond, viewAt, onProgress, signal } = request;
  const media = await import('./encoder');
  const studio = new Studio(editor, { width, height }, currentQuality(editor));
  let encoder;
  try {
    encoder = await media.startEncoder(studio.canvas, framesPerSecond);
    for await (const tick of framesOf(editor, run, framesPerSecond)) {
      if (signal.aborted) return null;
      studio.draw(viewAt(tick));
      await encoder.addFrame(secondsAt(tick));
      onProgress(tick / run.ticks);
    }
    return await encoder.finish();
  } finally {
    studio.dispose();
    await encoder?.dispose();
  }
}
