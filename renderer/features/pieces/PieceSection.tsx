import type { ReactElement } from 'react';
import { updateParts } from '../../../shared/authoring/edits/parts';
import { explosiveSchema, partSchema, type Part } from '../../../shared/project/schema';
import { CommandButton, NumberField, useEditing, useEditor, type Binding } from '../../editor';
import { Section } from '../../ui';
import { present } from './fields/present';
import { SmashFields } from './fields/SmashFields';
import { Switch } from './fields/Switch';
import { openPieceEditor } from './pieceEditor/PieceEditor';

const EXPLODES = {
  title: 'Explodes',
  description: 'It goes off like dynamite when it is shot, blasted, heated or destroyed.',
};

export function PieceSection({ parts }: { parts: readonly Part[] }): ReactElement {
  const editor = useEditor();
  const editing = useEditing();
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
        <SmashFields of={of} offersShedding onEditPiece={(id) => openPieceEditor(editor, id)} />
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
