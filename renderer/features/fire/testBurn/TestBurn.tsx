import { Pause, Play } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import { clamp } from '../../../../shared/geometry/exactMath';
import { lerp, type Vec3 } from '../../../../shared/geometry/vec3';
import type { BurnableMaterial } from '../../../../shared/project/schema';
import {
  burningSeconds,
  CELL_TYPES,
  PICTURE,
  PICTURE_FIELD,
  PICTURE_STRIDE,
  PLANK_SIZE,
  POST_SIZE,
  type BurnMoment,
} from '../../../../shared/simulation';
import { projectWorker, useWorkerAnswer } from '../../../editor';
import { IconButton, percent, rounded, Row, Section } from '../../../ui';
import { TYPE_COLORS } from '../slice/sliceColors';
import type { burn } from './testBurn.worker';

/** Milliseconds for which each moment is shown: twice real time. */
const MOMENT_MS = 125;
const [COOL_FLAME, HOT_FLAME]: Vec3[] = [
  [255, 51, 0],
  [255, 204, 0],
];
const CURVES = [
  { key: 'fuel', title: 'Fuel left', show: percent },
  { key: 'temperature', title: 'Hottest air', show: (value: number) => `${Math.round(value)} °C` },
  { key: 'smoke', title: 'Smoke', show: (value: number) => `${value.toFixed(2)} m³` },
] as const;

const workerOf = projectWorker<typeof burn>(
  () => new Worker(new URL('./testBurn.worker.ts', import.meta.url), { type: 'module' }),
);

function paint(canvas: HTMLCanvasElement | null, { picture }: BurnMoment): void {
  const { columns, rows } = PICTURE;
  const image = new ImageData(columns, rows);
  for (let i = 0; i < columns * rows; i++) {
    const read = (field: number): number => picture[i * PICTURE_STRIDE + field];
    const type = CELL_TYPES[read(PICTURE_FIELD.type)];
    const color =
      type === 'FIRE'
        ? lerp(COOL_FLAME, HOT_FLAME, clamp((read(PICTURE_FIELD.temperature) - 150) / 400, 0, 1))
        : lerp(
            TYPE_COLORS[type === 'WOOD' ? 'WOOD' : 'AIR'],
            TYPE_COLORS.SMOKE,
            read(PICTURE_FIELD.smoke),
          );
    const row = rows - 1 - Math.floor(i / columns);
    image.data.set([...color, 255], (row * columns + (i % columns)) * 4);
  }
  canvas?.getContext('2d')?.putImageData(image, 0, 0);
}

function Curve({
  curve,
  moments,
  shown,
}: {
  curve: (typeof CURVES)[number];
  moments: readonly BurnMoment[];
  shown: number;
}): ReactElement {
  const values = moments.map((moment) => moment[curve.key]);
  const peak = Math.max(...values);
  const points = values.map((value, i) => `${i},${1 - value / (peak || 1)}`).join(' ');
  const end = values.length - 1;
  return (
    <figure
      className={`burn-curve ${curve.key}`}
      title={`${curve.title}: at most ${curve.show(peak)}`}
    >
      <figcaption>
        {curve.title} <span>{curve.show(values[shown])}</span>
      </figcaption>
      <svg
        viewBox={`0 -0.05 ${end} 1.05`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`${curve.title}, at most ${curve.show(peak)}`}
      >
        <polygon points={`0,1 ${points} ${end},1`} />
        <polyline points={points} />
        <line x1={shown} x2={shown} y1={-1} y2={1} />
      </svg>
    </figure>
  );
}

function Replay({ moments }: { moments: readonly BurnMoment[] }): ReactElement {
  const [playing, setPlaying] = useState(() => !matchMedia('(prefers-reduced-motion)').matches);
  const [count, setCount] = useState(0);
  const shown = count % moments.length;
  useEffect(() => {
    if (!playing) return;
    const timer = setInterval(() => setCount((old) => old + 1), MOMENT_MS);
    return () => clearInterval(timer);
  }, [playing]);
  const last = moments[moments.length - 1];
  return (
    <>
      <div className="test-burn">
        <canvas
          role="img"
          aria-label="A torch at the foot of a 1.5 m board"
          title="A torch at the foot of a 1.5 m board, 25 mm thick"
          width={PICTURE.columns}
          height={PICTURE.rows}
          ref={(canvas) => paint(canvas, moments[shown])}
        />
        <div>
          {CURVES.map((curve) => (
            <Curve key={curve.key} curve={curve} moments={moments} shown={shown} />
          ))}
        </div>
      </div>
      <div className="test-burn-time">
        <IconButton
          label={playing ? 'Hold the test burn' : 'Run the test burn'}
          icon={playing ? Pause : Play}
          onClick={() => setPlaying(!playing)}
        />
        <input
          type="range"
          aria-label="Test burn time"
          max={moments.length - 1}
          value={shown}
          onChange={({ target }) => {
            setPlaying(false);
            setCount(target.valueAsNumber);
          }}
        />
        <span>
          {Math.floor(moments[shown].seconds)} of {Math.floor(last.seconds)} s
        </span>
      </div>
      <p className="note">
        {last.fuel === 1
          ? 'The torch burns none of the board.'
          : `One torch burns ${percent(1 - last.fuel)} of the board.`}
      </p>
    </>
  );
}

function Lasts({
  name,
  size,
  material,
}: {
  name: string;
  size: Vec3;
  material: BurnableMaterial;
}): ReactElement {
  const seconds = burningSeconds(material, size);
  const description = `From catching to breaking, for one ${Math.min(...size) * 1000} mm thick with fresh air.`;
  return (
    <Row help={{ title: `A ${name} lasts`, description }}>
      <output aria-label={`A ${name} lasts`}>
        {seconds === Infinity || material.maxFuel === 0 ? 'for ever' : `${rounded(seconds, 1)} s`}
      </output>
    </Row>
  );
}

export function TestBurn({ material }: { material: BurnableMaterial }): ReactElement {
  const answer = useWorkerAnswer(workerOf, material);
  const burning = answer?.input !== material;
  return (
    <Section title="Test burn" actions={burning && <small role="status">Burning…</small>}>
      <Lasts name="plank" size={PLANK_SIZE} material={material} />
      <Lasts name="post" size={POST_SIZE} material={material} />
      {answer?.output && <Replay moments={answer.output} />}
      {!burning && !answer.output && (
        <p className="note">The test burn could not run. Change a value to try again.</p>
      )}
    </Section>
  );
}
