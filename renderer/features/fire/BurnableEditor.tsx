import type { ReactElement } from 'react';
import { Fields, type ResourceProps } from '../../editor';
import { Section } from '../../ui';
import { Assignments, resourceBinding } from '../resources';
import { TestBurn } from './testBurn/TestBurn';

export function BurnableEditor(props: ResourceProps): ReactElement {
  const of = resourceBinding('burnables', props);
  return (
    <>
      <Section title="Burning">
        <Fields
          of={of}
          names={['ignitionTemp', 'maxFuel', 'burnRate', 'heatOutput', 'smokeProduction']}
        />
      </Section>
      <TestBurn material={of.items[0]} />
      <Assignments {...props} slot="burnable" />
    </>
  );
}
