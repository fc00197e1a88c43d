import { Copy, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { tidied } from '../../../../shared/authoring/edits/transform';
import { SHAPE_NAMES } from '../../../../shared/geometry/shapes';
import { add } from '../../../../shared/geometry/vec3';
import {
  fixtureSchema,
  MOST_FIXTURES,
  pieceSchema,
  type Fixture,
  type Piece,
} from '../../../../shared/project/schema';
import {
  ChoiceField,
  ColorField,
  elementOf,
  Fields,
  NumberField,
  recordBinding,
  TextField,
  useEditor,
  useProject,
} from '../../../editor';
import { Choice, IconButton, Section } from '../../../ui';
import { SmashFields } from '../fields/SmashFields';

interface PieceFormProps {
  readonly piece: Piece;
  readonly fixture: number;
  readonly onChooseFixture: (index: number) => void;
  readonly onEditPiece: (id: string) => void;
}

export function PieceForm({
  piece,
  fixture: index,
  onChooseFixture,
  onEditPiece,
}: PieceFormProps): ReactElement {
  const editor = useEditor();
  const materials = useProject((project) => project.materials);
  const { id, fixtures } = piece;
  const fixture = fixtures[index];
  const of = recordBinding('pieces', pieceSchema, piece);
  const ofFixture = elementOf(of, 'fixtures', index, fixtureSchema);
  const setFixtures = (label: string, next: readonly Fixture[]): void =>
    editor.edit(label, (draft) => draft.update('pieces', id, { fixtures: next }));

  function addFixture(): void {
    const position = tidied(add(fixture.position, [0, fixture.size[1], 0]));
    setFixtures('Add fixture', [...fixtures, { ...fixture, position }]);
    onChooseFixture(fixtures.length);
  }

  return (
    <div className="piece-form">
      <Section title="Piece">
        <TextField of={of} name="name" placeholder={id} />
        <Fields of={of} names={['material']} />
        <ColorField of={of} name="color" fallback={materials.get(piece.material)?.color} />
        <NumberField of={of} name="health" />
      </Section>
      <Section title="Fixtures">
        <div className="joint-row">
          <Choice
            label="Fixture"
            value={index}
            options={[...fixtures.keys()]}
            show={(i) => `${i + 1} of ${fixtures.length}: ${fixtures[i].shape}`}
            onChange={onChooseFixture}
          />
          <IconButton
            label="Add a fixture"
            help="A copy of this one, above it. Fixtures that touch hold together."
            icon={Copy}
            disabled={fixtures.length >= MOST_FIXTURES}
            onClick={addFixture}
          />
          <IconButton
            label="Remove fixture"
            icon={Trash2}
            disabled={fixtures.length === 1}
            onClick={() => setFixtures('Remove fixture', fixtures.toSpliced(index, 1))}
          />
        </div>
        <ChoiceField
          of={ofFixture}
          name="shape"
          options={SHAPE_NAMES.filter((shape) => shape !== 'convex' || fixture.points)}
        />
        <Fields of={ofFixture} names={['size', 'position', 'rotation']} />
        <NumberField of={ofFixture} name="mass" fallback="By density" />
      </Section>
      <Section title="Smash">
        <SmashFields of={of} offersShedding={false} onEditPiece={onEditPiece} />
      </Section>
    </div>
  );
}
