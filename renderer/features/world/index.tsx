import type { ReactElement } from 'react';
import {
  CONNECTION_TYPES,
  gameplaySchema,
  propagationSchema,
  SUPPORT_MODELS,
  type Settings,
} from '../../../shared/project/schema';
import {
  ChoiceField,
  Fields,
  nested,
  Slot,
  useEditor,
  useProject,
  useSettings,
  useTyping,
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
  const setTyping = useTyping();
  const of = useSettings();
  const propagation = nested(of, 'propagation', propagationSchema);
  const gameplay = nested(of, 'gameplay', gameplaySchema);
  return (
    <div className="panel scrolls">
      <Section title="Project">
        <Row help={{ title: 'Name', description: "The mission's name in the game." }}>
          <TextInput
            label="Project name"
            value={name}
            onCommit={(name) => rename(editor, name)}
            onTyping={(text) =>
              setTyping(text?.trim() ? (draft) => draft.set('name', text.trim()) : null)
            }
          />
        </Row>
      </Section>
      <Section title="Collapse">
        <ChoiceField of={of} name="supportModel" />
        {SUPPORT_MODELS.map((model) => (
          <p key={model} className="note">
            <b>{capitalised(model)}.</b> {SUPPORT_MEANING[model]}
          </p>
        ))}
        <Fields
          of={of}
          names={['collapseDamageScale', 'impactDamageScale', 'bodyBudget', 'detailDistance']}
        />
      </Section>
      <Section title="Damage passed on by links">
        <Fields of={propagation} names={CONNECTION_TYPES} />
      </Section>
      <Section title="Fire">
        <Fields of={of} names={['fireModel', 'wind', 'cellSize']} />
      </Section>
      <Slot name="worldSections" />
      <Section title="Gameplay">
        <p className="note">The numbers of the rules. The mission takes them all to the game.</p>
        <Fields of={gameplay} names={gameplaySchema.keyof().options} />
      </Section>
    </div>
  );
}

export const FEATURE: Feature = {
  panels: [{ id: 'world', title: 'World', home: 'right', component: WorldPanel }],
};
