import type { ReactElement } from 'react';
import {
  CONNECTION_TYPES,
  propagationSchema,
  settingsSchema,
  SUPPORT_MODELS,
  type Settings,
} from '../../../shared/project/schema';
import {
  ChoiceField,
  nested,
  NumberField,
  Slot,
  TupleField,
  useEditor,
  useProject,
  type Binding,
  type Editor,
  type Feature,
} from '../../editor';
import { capitalised, Row, Section, TextInput } from '../../ui';

const SUPPORT_MEANING: Record<Settings['supportModel'], string> = {
  loads: 'Weight breaks overloaded links, and a compromised building folds toward the damage.',
  links:
    "The game's own cascade: weight is ignored, and parts drop straight down as their links go.",
};

function rename(editor: Editor, name: string): string | null {
  if (name.trim() === '') return 'A name cannot be empty.';
  editor.edit('Rename project', (draft) => draft.set('name', name.trim()));
  return null;
}

function WorldPanel(): ReactElement {
  const editor = useEditor();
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
          <TextInput label="Project name" value={name} onCommit={(name) => rename(editor, name)} />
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
      <Slot name="worldSections" />
    </div>
  );
}

export const WORLD_FEATURE: Feature = {
  panels: [{ id: 'world', title: 'World', home: 'right', component: WorldPanel }],
};
