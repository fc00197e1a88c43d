import type { ReactElement } from 'react';
import { updateParts } from '../../../shared/authoring/edits/parts';
import { explosiveSchema, partSchema, type Part } from '../../../shared/project/schema';
import { CommandButton } from '../../controls/CommandButton';
import { NumberField, type Binding } from '../../controls/form';
import { Section } from '../../controls/Row';
import { usePlay } from '../../play/playStore';
import { openPieceEditor } from './editor/PieceEditor';
import { present } from './present';
import { SmashFields } from './SmashFields';
import { Switch } from './Switch';

const EXPLODES = {
  title: 'Explodes',
  description: 'It goes off like dynamite when it is shot, blasted, heated or destroyed.',
};

export function PieceSection({ parts }: { parts: readonly Part[] }): ReactElement {
  const editing = usePlay(({ phase }) => phase === 'editing');
  const of: Binding<Part> = {
    schema: partSchema,
    items: parts,
    change: (draft, fields) =>
      updateParts(
        draft,
        parts.map(({ id }) => id),
        fields,
      ),
  };
  const explosive = present(of, 'explosive', explosiveSchema);
  return (
    <fieldset disabled={!editing} key={`${parts[0].id} ${parts.length}`}>
      <Section title="Piece" actions={<CommandButton id="piece.edit" />}>
        <SmashFields of={of} offersShedding onEditPiece={openPieceEditor} />
        <Switch
          help={EXPLODES}
          on={explosive !== null}
          change={(draft, on) =>
            of.change(draft, (part) => ({
              explosive: on ? (part.explosive ?? explosiveSchema.parse({})) : undefined,
            }))
          }
        />
        {explosive && <NumberField of={explosive} name="sticks" />}
        {explosive && <NumberField of={explosive} name="temperature" />}
      </Section>
    </fieldset>
  );
}
