import type { ReactElement } from 'react';
import { explosiveSchema, type Part } from '../../../shared/project/schema';
import { CommandButton, Fields, partsBinding, present, useEditing, useEditor } from '../../editor';
import { Section } from '../../ui';
import { SmashFields } from './fields/SmashFields';
import { Switch } from './fields/Switch';
import { openPieceEditor } from './pieceEditor/PieceEditor';

const EXPLODES = {
  title: 'Explodes',
  description: 'It goes off like dynamite when it is shot, blasted, heated or destroyed.',
};

const FIRST_EXPLOSIVE = explosiveSchema.parse({});

export function PieceSection({ parts }: { parts: readonly Part[] }): ReactElement {
  const editor = useEditor();
  const editing = useEditing();
  const of = partsBinding(parts);
  const explosive = present(of, 'explosive', explosiveSchema);
  return (
    <fieldset disabled={!editing} key={`${parts[0].id} ${parts.length}`}>
      <Section title="Piece" actions={<CommandButton id="piece.edit" />}>
        <SmashFields of={of} offersShedding onEditPiece={(id) => openPieceEditor(editor, id)} />
        <Switch help={EXPLODES} of={of} name="explosive" first={FIRST_EXPLOSIVE} />
        {explosive && <Fields of={explosive} names={['sticks', 'temperature']} />}
      </Section>
    </fieldset>
  );
}
