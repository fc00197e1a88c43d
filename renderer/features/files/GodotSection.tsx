import type { ReactElement } from 'react';
import { godotSettingsSchema, type GodotSettings } from '../../../shared/project/schema';
import { CheckField, TextField, useProject, type Binding } from '../../editor';
import { Section } from '../../ui';

export function GodotSection(): ReactElement {
  const settings = useProject((project) => project.settings);
  const { godot } = settings;
  const of: Binding<GodotSettings> = {
    schema: godotSettingsSchema,
    items: [godot],
    change: (draft, fields) =>
      draft.set('settings', { ...settings, godot: { ...godot, ...fields(godot) } }),
  };
  return (
    <Section title="Godot">
      <CheckField of={of} name="exportOnSave" />
      {godot.exportOnSave && (
        <TextField of={of} name="missionPath" placeholder="Beside the project" />
      )}
      <div className="long-values">
        <TextField of={of} name="debrisScript" />
        <TextField of={of} name="burnableScript" />
        <TextField of={of} name="debrisScene" />
      </div>
    </Section>
  );
}
