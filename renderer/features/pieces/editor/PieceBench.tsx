import { ArrowDownToLine, ScanLine } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { z } from 'zod';
import type { Piece } from '../../../../shared/project/schema';
import { described, record } from '../../../../shared/project/schema/fields';
import { NumberField } from '../../../controls/form';
import { IconButton } from '../../../controls/IconButton';
import { currentProject } from '../../../stores/document';
import { useViewportPhysics } from '../../../viewport/physics/viewportPhysics';
import { countOf } from '../../../wording';
import { colliderLines } from './colliderLines';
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

/** The result of the drop, or why it failed; null until it has run. */
function useOutcome(drop: Drop | null): DropResult | string | null {
  const [finished, setFinished] = useState<{ drop: Drop; outcome: DropResult | string } | null>(
    null,
  );
  useEffect(() => {
    if (!drop) return;
    const worker = new Worker(new URL('./drop.worker.ts', import.meta.url), { type: 'module' });
    const finish = (outcome: DropResult | string): void => {
      worker.terminate();
      setFinished({ drop, outcome });
    };
    worker.addEventListener('message', ({ data }: MessageEvent<DropResult | string>) =>
      finish(data),
    );
    worker.addEventListener('error', ({ message }) => finish(message || 'It could not be loaded.'));
    worker.postMessage(drop);
    return () => worker.terminate();
  }, [drop]);
  return finished?.drop === drop ? finished.outcome : null;
}

/** The piece's picture, its collider view and its drop test. */
export function PieceBench({ piece, fixture }: { piece: Piece; fixture: number }): ReactElement {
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
  const outcome = useOutcome(drop);
  const result = typeof outcome === 'string' ? null : outcome;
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
            useViewportPhysics.setState({ wanted: true });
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
          onClick={() => setAsked(dropOf(currentProject(), piece, options.height, options.tilt))}
        >
          Drop test
        </IconButton>
      </div>
      <NumberField of={of} name="height" />
      <NumberField of={of} name="tilt" />
      <output aria-label="Drop result">
        {result && verdictOf(result, piece)}
        {typeof outcome === 'string' && `The drop failed. ${outcome}`}
        {drop && outcome === null && 'Dropping…'}
      </output>
    </div>
  );
}
