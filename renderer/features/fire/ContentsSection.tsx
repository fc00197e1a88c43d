import type { ReactElement } from 'react';
import {
  contentsSchema,
  LIQUIDS,
  partSchema,
  type Part,
} from '../../../shared/project/schema/building';
import { helpOf } from '../../../shared/project/schema/fields';
import { common, NumberField, useEditing, useEditor, type Binding } from '../../editor';
import { Choice, Row, Section } from '../../ui';

const OPTIONS = ['nothing', ...LIQUIDS] as const;

export function ContentsSection({ parts }: { parts: readonly Part[] }): ReactElement | null {
  const editor = useEditor();
  const editing = useEditing();
  if (!editing) return null;
  const filled = parts.flatMap(({ id, contents }) => (contents ? [{ id, contents }] : []));
  const of: Binding<NonNullable<Part['contents']>> = {
    schema: contentsSchema,
    items: filled.map(({ contents }) => contents),
    change(draft, fields) {
      for (const { id, contents } of filled) {
        draft.update('parts', id, { contents: { ...contents, ...fields(contents) } });
      }
    },
  };

  function fill(liquid: (typeof OPTIONS)[number]): void {
    editor.edit('Set contents', (draft) => {
      for (const { id, contents: old } of parts) {
        const contents =
          liquid === 'nothing' ? undefined : contentsSchema.parse({ ...old, liquid });
        draft.update('parts', id, { contents });
      }
    });
  }

  return (
    <Section title="Contents">
      <Row help={{ ...helpOf(partSchema.shape.contents), title: 'Holds' }}>
        <Choice
          label="Holds"
          value={common(parts.map(({ contents }) => contents?.liquid ?? 'nothing'))}
          options={OPTIONS}
          onChange={fill}
        />
      </Row>
      {filled.length > 0 && <NumberField of={of} name="litres" />}
    </Section>
  );
}
