import type { ReactElement } from 'react';
import { NumberField, type ResourceProps } from '../../editor';
import { Section } from '../../ui';
import { Assignments, resourceBinding } from '../resources';
import { TestBurn } from './testBurn/TestBurn';

export function BurnableEditor(props: ResourceProps): ReactElement {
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
