import type { ReactElement } from 'react';
import {
  CONNECTION_TYPES,
  propagationSchema,
  settingsSchema,
  SUPPORT_MODELS,
  type Settings,
} from '../../shared/project/schema';
import { ChoiceField, nested, NumberField, TupleField, type Binding } from '../controls/form';
import { Row, Section } from '../controls/Row';
import { TextInput } from '../controls/TextInput';
import { features } from '../features/feature';
import { edit, useProject } from '../stores/document';
import { capitalised } from '../wording';

const SUPPORT_MEANING: Record<Settings['supportModel'], string> = {
  loads: 'Weight breaks overloaded links, and a compromised building folds toward the damage.',
  links:
    "The game's own cascade: weight is ignored, and parts drop straight down as their links go.",
};

function rename(name: string): string | null {
  if (name.trim() === '') return 'A name cannot be empty.';
  edit('Rename project', (draft) => draft.set('name', name.trim()));
  return null;
}

export function WorldPanel(): ReactElement {
  const name = useProject((project) => project.name);
  const settings = useProject((project) => project.settings);
  const of: Binding<Settings> = {
    schema: settingsSchema,
    items: [settings],
    change: (draft, fields) => draft.set('settings', { ...settings, ...fields(settings) }),
  };
  const propagation = nested(of, 'propagation', propagationSchema);
  return (
    <div className="panel scrolls">
      <Section title="Project">
        <Row help={{ title: 'Name', description: "The mission's name in the game." }}>
          <TextInput label="Project name" value={name} onCommit={rename} />
        </Row>
      </Section>
      <Section title="Collapse">
        <ChoiceField of={of} name="supportModel" options={SUPPORT_MODELS} />
        {SUPPORT_MODELS.map((model) => (
          <p key={model} className="note">
            <b>{capitalised(model)}.</b> {SUPPORT_MEANING[model]}
          </p>
        ))}
        <NumberField of={of} name="collapseDamageScale" />
        <NumberField of={of} name="impactDamageScale" />
        <NumberField of={of} name="bodyBudget" />
        <NumberField of={of} name="detailDistance" />
      </Section>
      <Section title="Damage passed on by links">
        {CONNECTION_TYPES.map((type) => (
          <NumberField key={type} of={propagation} name={type} />
        ))}
      </Section>
      <Section title="Fire">
        <TupleField of={of} name="wind" />
        <NumberField of={of} name="cellSize" />
      </Section>
      {features()
        .flatMap(({ worldSections }) => worldSections ?? [])
        .map((Added, i) => (
          <Added key={i} />
        ))}
    </div>
  );
}
