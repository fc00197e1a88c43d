import type { ReactElement } from 'react';
import { CommandButton } from '../../../editor';
import { Section } from '../../../ui';

export function ContactsSection(): ReactElement {
  return (
    <Section title="Contacts">
      <CommandButton id="contacts.edit">Particles and sounds…</CommandButton>
    </Section>
  );
}
