import { Map as Table } from 'immutable';
import { RefreshCw } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Project } from '../../../shared/project/project';
import type { Material, MaterialDebrisConfig } from '../../../shared/project/schema';
import { fragmentShapesOf, type Scatter, type Trial } from '../../../shared/simulation';
import { projectWorker, usePreviewTick, useWorkerAnswer, type WorkerAnswer } from '../../editor';
import { IconButton, Section } from '../../ui';
import { drawScatter } from './drawScatter';
import type { scatterOf } from './preview.worker';
import './debris.css';

type TrialResult = WorkerAnswer<Trial, Scatter>;

const workerOf = projectWorker<typeof scatterOf>(
  () => new Worker(new URL('./preview.worker.ts', import.meta.url), { type: 'module' }),
);

function summaryOf(result: TrialResult | null): string {
  if (!result) return 'Firing…';
  if (!result.output) return `The preview stopped: ${result.failure}.`;
  const { count, median, farthest } = result.output;
  if (count === 0) return 'No fragments.';
  if (count === 1) return `1 fragment, at ${farthest.toFixed(1)} m`;
  return `${count} fragments: half within ${median.toFixed(1)} m, farthest ${farthest.toFixed(1)} m`;
}

/** Shoots a block of the material in the real simulation, again whenever a value changes. */
export function ScatterPreview({
  config,
  material: { density, color },
  debrisShapes,
}: {
  config: MaterialDebrisConfig;
  material: Material;
  debrisShapes: Project['debrisShapes'];
}): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [seed, setSeed] = useState(1);
  const trial = useMemo(
    () => ({ config, density, ownShapes: [...debrisShapes.values()], seed }),
    [config, density, debrisShapes, seed],
  );
  const result = useWorkerAnswer(workerOf, trial);
  const isBusy = result?.input !== trial;
  const tick = usePreviewTick(result?.output?.frames);
  useEffect(() => {
    const element = canvas.current;
    if (!element || !result) return;
    const own = Table(result.input.ownShapes.map((shape) => [shape.id, shape]));
    const shapes = [...fragmentShapesOf({ debrisShapes: own }).values()];
    const scene = { shapes, color, farthest: result.output?.farthest ?? 0 };
    // An observer reports once at the start, and again when the panel changes size.
    const observer = new ResizeObserver(() =>
      drawScatter(element, result.output?.frames[tick], scene),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [result, color, tick]);
  const again = (
    <IconButton
      label="Fire again"
      help="Shoots a block 1 m above the ground from the left, with another seed."
      icon={RefreshCw}
      onClick={() => setSeed(seed + 1)}
    />
  );
  return (
    <Section title="Preview" actions={again}>
      <canvas
        ref={canvas}
        className="scatter-preview"
        data-stale={isBusy}
        role="img"
        aria-label="Debris preview"
      />
      <output className="note" aria-label="Scatter" aria-busy={isBusy}>
        {summaryOf(isBusy ? null : result)}
      </output>
    </Section>
  );
}
