import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { ACTION_NOUNS, describeAction } from '../../../../shared/playtest/wording';
import { ACTION_SCHEMAS, type Action, type Scenario } from '../../../../shared/project/schema';
import { tickAt } from '../../../../shared/simulation';
import { NumberField, TupleField, type Binding } from '../../../controls/form';
import { IconButton } from '../../../controls/IconButton';
import { Section } from '../../../controls/Row';
import { usePlay } from '../../../play/playStore';
import { currentProject } from '../../../stores/document';
import {
  doorTool,
  dynamiteTool,
  gunTool,
  oilTool,
  partTool,
  strayTool,
  torchTool,
  waterTool,
} from '../../../tools/play/playTools';
import type { Tool } from '../../../tools/tool';
import { useTools } from '../../../tools/toolStore';
import { useLabView } from '../labView';
import { ACTION_ICONS, actionLabels } from './actionLooks';
import { addAction, chosenScenario, putAction, removeAction } from './scenarioEdits';

type Fields = Record<string, unknown>;

const ADDING_TOOLS: [Action['type'], Tool][] = [
  ['dynamite', dynamiteTool('Click to add a charge to the scenario. Esc when done.', addAction)],
  ['shot', gunTool('shot', addAction)],
  ['shotgun', gunTool('shotgun', addAction)],
  ['stray', strayTool(addAction)],
  ['ignite', torchTool(addAction)],
  ['water', waterTool(addAction)],
  ['oil', oilTool(addAction)],
  ['open', doorTool(addAction, () => chosenScenario()?.actions ?? [])],
  [
    'damage',
    partTool('Click a part to take away its health.', ({ id, health }) =>
      addAction({ type: 'damage', part: id, amount: health }),
    ),
  ],
];

function ActionFields({ scenario, index }: { scenario: Scenario; index: number }): ReactElement {
  const action = scenario.actions[index];
  const { shape } = ACTION_SCHEMAS[action.type];
  const values: Fields = action;
  const of: Binding<Fields> = {
    schema: { shape },
    items: [values],
    change: (draft, fields) =>
      putAction(draft, scenario.id, index, { ...action, ...fields(values) }),
  };
  return (
    <div className="lab-card" role="group" aria-label="Action">
      <p className="note">{describeAction(currentProject(), action)}</p>
      {Object.keys(shape).map((name) => {
        const value = values[name];
        if (typeof value === 'number') return <NumberField key={name} of={of} name={name} />;
        const isVector = Array.isArray(value) && typeof value[0] === 'number';
        return isVector && <TupleField key={name} of={of} name={name} />;
      })}
      {tickAt(action.at) >= tickAt(scenario.duration) && (
        <p className="note warn">The scenario ends before this happens.</p>
      )}
    </div>
  );
}

export function ActionsEditor({ scenario }: { scenario: Scenario }): ReactElement {
  const chosen = useLabView(({ actionIndex }) => actionIndex);
  const borrowed = useTools((state) => state.borrowed);
  const editing = usePlay(({ phase }) => phase === 'editing');
  const labels = actionLabels(scenario.actions);
  return (
    <Section title="Actions">
      <div className="lab-tools">
        {ADDING_TOOLS.map(([type, tool]) => (
          <IconButton
            key={type}
            label={`Add ${ACTION_NOUNS[type]}`}
            help={tool.hint}
            icon={ACTION_ICONS[type]}
            disabled={!editing}
            pressed={borrowed === tool}
            onClick={() => useTools.setState({ borrowed: borrowed === tool ? null : tool })}
          />
        ))}
        <IconButton
          label="Add wind change"
          icon={ACTION_ICONS.wind}
          onClick={() => addAction({ type: 'wind', velocity: currentProject().settings.wind })}
        />
      </div>
      {scenario.actions.length === 0 && (
        <p className="empty">Choose an action above, then click in the viewport.</p>
      )}
      {scenario.actions.map((action, index) => {
        const Icon = ACTION_ICONS[action.type];
        const open = index === chosen;
        return (
          <div key={index}>
            <div className="lab-line">
              <button
                className="plain list-row"
                aria-current={open}
                aria-expanded={open}
                onClick={() => useLabView.setState({ actionIndex: open ? null : index })}
              >
                <Icon />
                <span className="grows">{labels[index]}</span>
                <time>{action.at.toFixed(2)} s</time>
              </button>
              <IconButton
                label={`Delete ${labels[index].toLowerCase()}`}
                icon={Trash2}
                onClick={() => removeAction(scenario, index)}
              />
            </div>
            {open && <ActionFields scenario={scenario} index={index} />}
          </div>
        );
      })}
    </Section>
  );
}
