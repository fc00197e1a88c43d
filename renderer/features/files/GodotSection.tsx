import type { ReactElement } from 'react';
import { godotSettingsSchema } from '../../../shared/project/schema';
import { CheckField, Fields, nested, TextField, useSettings } from '../../editor';
import { Section } from '../../ui';

export function GodotSection(): ReactElement {
  const of = nested(useSettings(), 'godot', godotSettingsSchema);
  const [godot] = of.items;
  return (
    <Section title="Godot">
      <CheckField of={of} name="exportOnSave" />
      {godot.exportOnSave && (
        <TextField of={of} name="missionPath" placeholder="Beside the project" />
      )}
      <div className="long-values">
        <Fields of={of} names={['debrisScript', 'burnableScript', 'debrisScene']} />
      </div>
    </Section>
  );
}
