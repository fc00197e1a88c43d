import { ArrowDownToLine, ScanLine } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { z } from 'zod';
import type { Piece } from '../../../../shared/project/schema';
import { described, record } from '../../../../shared/project/schema/fields';
import { Fields, projectWorker, useEditor, useWorkerAnswer } from '../../../editor';
import { countOf, IconButton } from '../../../ui';
import { physicsState, useViewportPhysics } from '../../../viewport';
import { colliderLines } from './colliderLines';
import type { tryDrop } from './drop.worker';
import { dropOf, type Drop, type DropResult } from './dropTest';
import { PieceView } from './PieceView';

const optionsSchema = record({
  height: described(z.number().min(0).max(50).default(2), {
    title: 'Drop height',
    description: 'From the ground to its lowest point.',
    unit: 'm',
    step: 0.25,
  }),
  tilt: described(z.number().min(-180).max(180).default(20), {
    title: 'Drop tilt',
    description: '0 lands it flat.',
    unit: '°',
    step: 5,
  }),
});

function verdictOf({ momentum, shed, smashed, bits, fragments }: DropResult, piece: Piece): string {
  const landing = `It lands with ${Number(momentum.toPrecision(3))} N·s`;
  if (shed + smashed === 0) return `${landing} and stays whole.`;
  const remains = `${countOf(bits, 'bit')} and ${countOf(fragments, 'fragment')}`;
  if (piece.fixtures.length === 1) return `${landing} and smashes into ${remains}.`;
  const broken = smashed > 0 ? `, and ${smashed} smashed into ${remains}` : '';
  return `${landing}: ${countOf(shed, 'fixture')} of ${piece.fixtures.length} came off${broken}.`;
}

const workerOf = projectWorker<typeof tryDrop>(
  () => new Worker(new URL('./drop.worker.ts', import.meta.url), { type: 'module' }),
);

/** The piece's picture, its collider view and its drop test. */
export function PieceBench({ piece, fixture }: { piece: Piece; fixture: number }): ReactElement {
  const editor = useEditor();
  const [options, setOptions] = useState(() => optionsSchema.parse({}));
  const [showsColliders, setShowsColliders] = useState(false);
  const [asked, setAsked] = useState<Drop | null>(null);
  const physics = useViewportPhysics((state) => state.physics);
  const colliders = useMemo(
    () => (showsColliders && physics ? colliderLines(physics, piece) : []),
    [showsColliders, physics, piece],
  );
  // An edit makes the last drop stale, and brings the piece back.
  const drop = asked?.piece === piece ? asked : null;
  const answer = useWorkerAnswer(workerOf, drop);
  const outcome = answer?.input === drop ? answer : null;
  const result = outcome?.output ?? null;
  const of = { schema: optionsSchema, items: [options], set: setOptions };
  return (
    <div className="piece-bench">
      <PieceView piece={piece} fixture={fixture} colliders={colliders} drop={result} />
      <div className="joint-row">
        <IconButton
          label="Collider view"
          help="Shows the shapes that the physics engine builds from the fixtures."
          icon={ScanLine}
          pressed={showsColliders && !drop}
          onClick={() => {
            physicsState(editor).setState({ wanted: true });
            setShowsColliders(drop !== null || !showsColliders);
            setAsked(null);
          }}
        >
          Colliders
        </IconButton>
        <IconButton
          label="Drop test"
          help="Drops it on the ground in the real simulation."
          icon={ArrowDownToLine}
          onClick={() => setAsked(dropOf(editor.project, piece, options.height, options.tilt))}
        >
          Drop test
        </IconButton>
      </div>
      <Fields of={of} names={['height', 'tilt']} />
      <output aria-label="Drop result">
        {result && verdictOf(result, piece)}
        {outcome && !result && `The drop failed. ${outcome.failure}`}
        {drop && outcome === null && 'Dropping…'}
      </output>
    </div>
  );
}
