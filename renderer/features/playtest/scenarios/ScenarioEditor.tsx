import { Copy, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { changeScenario } from '../../../../shared/authoring/edits/scenarios';
import { scenarioSchema, type Scenario } from '../../../../shared/project/schema';
import { CommandButton, Fields, TextField, useEditor, type Binding } from '../../../editor';
import { IconButton, Section } from '../../../ui';
import { ActionsEditor } from './ActionsEditor';
import { ExpectationsEditor } from './ExpectationsEditor';
import { duplicateScenario, removeScenario, useChosenScenario } from './scenarioEdits';

export function ScenarioEditor(): ReactElement {
  const editor = useEditor();
  const scenario = useChosenScenario();
  if (!scenario) {
    return (
      <div className="empty">
        <p>Choose a scenario beside the Play button, save a run as one, or start an empty one.</p>
        <CommandButton id="scenario.new">New scenario</CommandButton>
      </div>
    );
  }
  const of: Binding<Scenario> = {
    schema: scenarioSchema,
    items: [scenario],
    change: (draft, fields) => changeScenario(draft, scenario.id, fields),
  };
  const buttons = (
    <span className="lab-tools">
      <IconButton
        label="Duplicate scenario"
        icon={Copy}
        onClick={() => duplicateScenario(editor, scenario)}
      />
      <IconButton
        label="Delete scenario"
        icon={Trash2}
        onClick={() => removeScenario(editor, scenario)}
      />
    </span>
  );
  return (
    <div key={scenario.id}>
      <Section title={scenario.id} actions={buttons}>
        <TextField of={of} name="name" placeholder={scenario.id} />
        <Fields of={of} names={['duration', 'seed']} />
      </Section>
      <ActionsEditor scenario={scenario} />
      <ExpectationsEditor scenario={scenario} />
    </div>
  );
}
