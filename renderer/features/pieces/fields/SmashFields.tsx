import { Pencil, Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { sameValue } from '../../../../shared/project/equality';
import { sortedById } from '../../../../shared/project/ids';
import { displayName } from '../../../../shared/project/project';
import {
  bitSchema,
  MOST_BITS,
  smashSchema,
  type Bit,
  type Smash,
} from '../../../../shared/project/schema';
import { helpOf } from '../../../../shared/project/schema/fields';
import {
  CheckField,
  elementOf,
  NumberField,
  present,
  TupleField,
  useEditor,
  useProject,
  type Binding,
} from '../../../editor';
import { Choice, IconButton, Row } from '../../../ui';
import { Switch } from './Switch';

const SMASHES = {
  title: 'Smashes',
  description: 'A hard enough impact breaks it at once, whatever its health.',
};

const FIRST_SMASH = smashSchema.parse({});

interface BitsProps {
  readonly of: Binding<Smash>;
  readonly onEditPiece: (id: string) => void;
}

function Bits({ of, onEditPiece }: BitsProps): ReactElement {
  const editor = useEditor();
  const pieces = useProject((project) => project.pieces);
  const ids = sortedById(pieces.values()).map(({ id }) => id);
  const [{ bits }] = of.items;
  const help = helpOf(smashSchema.shape.bits);
  if (!of.items.every((smash) => sameValue(smash.bits, bits))) return <Row help={help}>Mixed</Row>;
  const setBits = (label: string, next: readonly Bit[]): void =>
    editor.edit(label, (draft) => of.change(draft, () => ({ bits: next })));
  return (
    <>
      <Row help={help}>
        <IconButton
          label="Add a bit"
          icon={Plus}
          help={
            ids.length === 0 ? 'A bit is a piece: make one in the piece editor first.' : undefined
          }
          disabled={ids.length === 0 || bits.length >= MOST_BITS}
          onClick={() =>
            setBits('Add bit', [...bits, bitSchema.parse({ piece: bits.at(-1)?.piece ?? ids[0] })])
          }
        >
          {bits.length === 0 && 'Only debris'}
        </IconButton>
      </Row>
      {bits.map((bit, i) => (
        <div key={i} className="bit" role="group" aria-label={`Bit ${i + 1}`}>
          <div className="joint-row">
            <Choice
              label="Piece"
              value={bit.piece}
              options={ids}
              show={(id) => displayName(pieces.get(id) ?? { id })}
              onChange={(piece) => setBits('Set bit', bits.with(i, { ...bit, piece }))}
            />
            <IconButton
              label="Edit this piece"
              icon={Pencil}
              onClick={() => onEditPiece(bit.piece)}
            />
            <IconButton
              label="Remove bit"
              icon={X}
              onClick={() => setBits('Remove bit', bits.toSpliced(i, 1))}
            />
          </div>
          <TupleField of={elementOf(of, 'bits', i, bitSchema)} name="position" />
        </div>
      ))}
    </>
  );
}

interface SmashFieldsProps {
  readonly of: Binding<{ smash?: Smash }>;
  /** False for a piece, whose fixtures shed whenever it has several. */
  readonly offersShedding: boolean;
  readonly onEditPiece: (id: string) => void;
}

export function SmashFields({ of, offersShedding, onEditPiece }: SmashFieldsProps): ReactElement {
  const smash = present(of, 'smash', smashSchema);
  return (
    <>
      <Switch help={SMASHES} of={of} name="smash" first={FIRST_SMASH} />
      {smash && (
        <>
          <NumberField of={smash} name="impulseThreshold" />
          {offersShedding && <CheckField of={smash} name="sheds" />}
          <NumberField of={smash} name="depth" />
          <Bits of={smash} onEditPiece={onEditPiece} />
        </>
      )}
    </>
  );
}
