import type { ReactElement } from 'react';
import { NumberField } from '../../controls/form';
import { Section } from '../../controls/Row';
import { Assignments } from './Assignments';
import { resourceBinding, type EditorProps } from './resourceBinding';

export function BurnableEditor(props: EditorProps): ReactElement {
  const of = resourceBinding('burnables', props);
  return (
    <>
      <Section title="Burning">
        <NumberField of={of} name="ignitionTemp" />
        <NumberField of={of} name="maxFuel" />
        <NumberField of={of} name="burnRate" />
        <NumberField of={of} name="heatOutput" />
        <NumberField of={of} name="smokeProduction" />
      </Section>
      <Assignments {...props} slot="burnable" />
    </>
  );
}
