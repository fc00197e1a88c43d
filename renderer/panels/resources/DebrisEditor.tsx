import type { ReactElement } from 'react';
import { debrisConfigSchema } from '../../../shared/project/schema';
import { helpOf } from '../../../shared/project/schema/fields';
import { FRAGMENT_SHAPE_NAMES } from '../../../shared/simulation/debris/fragmentShapes';
import { NumberField, TextField, TupleField } from '../../controls/form';
import { Row, Section } from '../../controls/Row';
import { edit } from '../../stores/document';
import { toggled } from '../../stores/selection';
import { Assignments } from './Assignments';
import { resourceBinding, type EditorProps } from './resourceBinding';

export function DebrisEditor(props: EditorProps): ReactElement {
  const of = resourceBinding('debrisConfigs', props);
  const chosen = new Set(of.items[0].shapes);
  const toggle = (shape: string): void =>
    edit('Set shapes', (draft) =>
      of.change(draft, () => ({ shapes: [...toggled(chosen, shape)] })),
    );
  return (
    <>
      <Section title="Fragments">
        <TextField of={of} name="materialType" />
        <TupleField of={of} name="fragmentCountRange" />
        <TupleField of={of} name="fragmentMassRange" />
        <NumberField of={of} name="ejectForce" />
        <NumberField of={of} name="lifetime" />
        <Row help={helpOf(debrisConfigSchema.shape.shapes)} stacked>
          <div className="chips" role="group" aria-label="Shapes">
            {[...new Set([...FRAGMENT_SHAPE_NAMES, ...chosen])].map((shape) => (
              <button key={shape} aria-pressed={chosen.has(shape)} onClick={() => toggle(shape)}>
                {shape}
              </button>
            ))}
          </div>
        </Row>
      </Section>
      <Assignments {...props} slot="debris" />
    </>
  );
}
