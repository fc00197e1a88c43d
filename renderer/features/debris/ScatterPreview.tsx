import { Map as Table } from 'immutable';
import { RefreshCw } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Project } from '../../../shared/project/project';
import type { Material, MaterialDebrisConfig } from '../../../shared/project/schema';
import { fragmentShapesOf, tickAt, type Scatter, type Trial } from '../../../shared/simulation';
import { projectWorker, useWorkerAnswer, type WorkerAnswer } from '../../editor';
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

/** Plays a trial once, and gives a function that stops it. */
function play(
  canvas: HTMLCanvasElement,
  { output: scatter, input: trial }: TrialResult,
  color: string,
): () => void {
  const debrisShapes = Table(trial.ownShapes.map((shape) => [shape.id, shape]));
  const shapes = [...fragmentShapesOf({ debrisShapes }).values()];
  const { frames = [], farthest = 0 } = scatter ?? {};
  const start = performance.now();
  let animation = 0;
  function draw(): void {
    const index = Math.min(tickAt((performance.now() - start) / 1000), frames.length - 1);
    drawScatter(canvas, frames[index], { shapes, color, farthest });
    cancelAnimationFrame(animation);
    if (index < frames.length - 1) animation = requestAnimationFrame(draw);
  }
  // An observer reports once at the start, and again when a hidden panel is shown.
  const observer = new ResizeObserver(draw);
  observer.observe(canvas);
  return () => {
    observer.disconnect();
    cancelAnimationFrame(animation);
  };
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
  useEffect(() => {
    if (canvas.current && result) return play(canvas.current, result, color);
  }, [result, color]);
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
      <canvas ref={canvas} className="scatter-preview" role="img" aria-label="Debris preview" />
      <output className="note" aria-label="Scatter" aria-busy={result?.input !== trial}>
        {summaryOf(result)}
      </output>
    </Section>
  );
}
