import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { actionNoun, describeAction } from '../../../../shared/project/actions';
import { ACTION_SCHEMAS, type Action, type Scenario } from '../../../../shared/project/schema';
import { tickAt } from '../../../../shared/simulation';
import { Fields, useEditing, useEditor, useTools, type Binding } from '../../../editor';
import { IconButton, Section } from '../../../ui';
import { ACTION_KINDS, type ActionSink } from '../../play';
import { actionLabels } from './actionLabels';
import { labViewState, useLabView } from './labView';
import { OilPathFields } from './OilPath';
import { addAction, chosenScenario, putAction, removeAction } from './scenarioEdits';

/** A number or a vector. */
function isNumeric(value: unknown): boolean {
  return typeof (Array.isArray(value) ? value[0] : value) === 'number';
}

const INTO_THE_SCENARIO: ActionSink = {
  perform: addAction,
  earlier: (editor) => chosenScenario(editor)?.actions ?? [],
};

const ADDING_TOOLS = Object.entries(ACTION_KINDS).flatMap(([type, { tool }]) =>
  tool ? [[type as Action['type'], tool(INTO_THE_SCENARIO)] as const] : [],
);

function ActionFields({ scenario, index }: { scenario: Scenario; index: number }): ReactElement {
  const editor = useEditor();
  const action = scenario.actions[index];
  const { shape } = ACTION_SCHEMAS[action.type];
  const values: Record<string, unknown> = action;
  const of: Binding<typeof values> = {
    schema: { shape },
    items: [values],
    change: (draft, fields) =>
      putAction(draft, scenario.id, index, { ...action, ...fields(values) }),
  };
  return (
    <div className="lab-card" role="group" aria-label="Action">
      <p className="note">{describeAction(editor.project, action)}</p>
      <Fields of={of} names={Object.keys(shape).filter((name) => isNumeric(values[name]))} />
      {'path' in action && <OilPathFields scenarioId={scenario.id} index={index} action={action} />}
      {tickAt(action.at) >= tickAt(scenario.duration) && (
        <p className="note warn">The scenario ends before this happens.</p>
      )}
    </div>
  );
}

export function ActionsEditor({ scenario }: { scenario: Scenario }): ReactElement {
  const editor = useEditor();
  const chosen = useLabView(({ actionIndex }) => actionIndex);
  const borrowed = useTools((state) => state.borrowed);
  const editing = useEditing();
  const labels = actionLabels(scenario.actions);
  return (
    <Section title="Actions">
      <div className="lab-tools">
        {ADDING_TOOLS.map(([type, tool]) => (
          <IconButton
            key={type}
            label={`Add ${actionNoun(type)}`}
            help={tool.hint}
            icon={ACTION_KINDS[type].icon}
            disabled={!editing}
            pressed={borrowed === tool}
            onClick={() => editor.tools.borrow(borrowed === tool ? null : tool)}
          />
        ))}
        <IconButton
          label="Add wind change"
          icon={ACTION_KINDS.wind.icon}
          onClick={() =>
            addAction(editor, { type: 'wind', velocity: editor.project.settings.wind })
          }
        />
      </div>
      {scenario.actions.length === 0 && (
        <p className="empty">Choose an action above, then click in the viewport.</p>
      )}
      {scenario.actions.map((action, index) => {
        const Icon = ACTION_KINDS[action.type].icon;
        const open = index === chosen;
        return (
          <div key={index}>
            <div className="lab-line">
              <button
                className="plain list-row"
                aria-current={open}
                aria-expanded={open}
                onClick={() => labViewState(editor).setState({ actionIndex: open ? null : index })}
              >
                <Icon />
                <span className="grows">{labels[index]}</span>
                <time>{action.at.toFixed(2)} s</time>
              </button>
              <IconButton
                label={`Delete ${labels[index].toLowerCase()}`}
                icon={Trash2}
                onClick={() => removeAction(editor, scenario, index)}
              />
            </div>
            {open && <ActionFields scenario={scenario} index={index} />}
          </div>
        );
      })}
    </Section>
  );
}
