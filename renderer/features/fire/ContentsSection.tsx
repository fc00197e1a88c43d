import type { ReactElement } from 'react';
import {
  contentsSchema,
  LIQUIDS,
  partSchema,
  type Part,
} from '../../../shared/project/schema/building';
import { helpOf } from '../../../shared/project/schema/fields';
import { common, NumberField, partsBinding, present, useEditing, useEditor } from '../../editor';
import { Choice, Row, Section } from '../../ui';

const OPTIONS = ['nothing', ...LIQUIDS] as const;

export function ContentsSection({ parts }: { parts: readonly Part[] }): ReactElement | null {
  const editor = useEditor();
  const editing = useEditing();
  if (!editing) return null;
  const of = partsBinding(parts);
  const filled = parts.filter((part) => part.contents);
  const contents = filled.length > 0 && present(partsBinding(filled), 'contents', contentsSchema);
  function fill(liquid: (typeof OPTIONS)[number]): void {
    const fields = ({ contents: old }: Part): Partial<Part> => ({
      contents: liquid === 'nothing' ? undefined : contentsSchema.parse({ ...old, liquid }),
    });
    editor.edit('Set contents', (draft) => of.change(draft, fields));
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
      {contents && <NumberField of={contents} name="litres" />}
    </Section>
  );
}
