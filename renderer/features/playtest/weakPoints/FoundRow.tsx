import { Play, Save } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Scenario } from '../../../../shared/project/schema';
import { useEditor } from '../../../editor';
import { IconButton } from '../../../ui';
import { addScenario } from '../scenarios/scenarioEdits';

interface FoundRowProps {
  readonly name: string;
  readonly scenario: Scenario;
  readonly stale: boolean;
}

/** A run that a search found, to watch or to keep. */
export function FoundRow({ name, scenario, stale }: FoundRowProps): ReactElement {
  const editor = useEditor();
  function save(): void {
    const variant = editor.project.appliedVariant ?? undefined;
    addScenario(editor, name, {
      ...scenario,
      expect: scenario.expect.map((one) => ({ ...one, ...(variant && { variant }) })),
    });
    editor.notify(`Saved the scenario ${name}.`);
  }
  return (
    <li className="lab-line">
      <button
        className="plain list-row"
        title="Watch it"
        onClick={() => editor.play.start(scenario)}
      >
        <Play />
        <span className="grows">{name}</span>
      </button>
      <IconButton
        label="Save as a scenario"
        help={stale ? 'The project has changed: search again first.' : undefined}
        icon={Save}
        disabled={stale}
        onClick={save}
      />
    </li>
  );
}
