import type { ReactElement } from 'react';
import { NumberField } from '../../controls/form';
import { Section } from '../../controls/Row';
import { TestBurn } from '../../features/fire/testBurn/TestBurn';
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
      <TestBurn material={of.items[0]} />
      <Assignments {...props} slot="burnable" />
    </>
  );
}
