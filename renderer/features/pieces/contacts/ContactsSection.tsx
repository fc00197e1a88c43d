import type { ReactElement } from 'react';
import { CommandButton } from '../../../controls/CommandButton';
import { Section } from '../../../controls/Row';

export function ContactsSection(): ReactElement {
  return (
    <Section title="Contacts">
      <CommandButton id="contacts.edit">Particles and sounds…</CommandButton>
    </Section>
  );
}
