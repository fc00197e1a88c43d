import { Crosshair, Plus, Trash2 } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { SUPPLIES } from '../../../../shared/project/loadout';
import { describeTarget } from '../../../../shared/playtest/wording';
import { playerStarts } from '../../../../shared/project/playerStart';
import { displayName, type Project } from '../../../../shared/project/project';
import {
  loadoutSchema,
  missionRulesSchema,
  OBJECTIVE_SCHEMAS,
  type MissionRules,
  type Objective,
  type ObjectiveOf,
} from '../../../../shared/project/schema/mission';
import {
  CheckField,
  nested,
  NumberField,
  OverrideMark,
  TextField,
  useEditor,
  useProject,
  useTyping,
  useTools,
  type Binding,
} from '../../../editor';
import { IconButton, Section, TextArea } from '../../../ui';
import { labViewState, useLabView } from '../scenarios/labView';
import {
  chooseTargets,
  kindOf,
  OBJECTIVE_KINDS,
  putObjective,
  removeObjective,
} from './objectiveEdits';

function bindingOf<Item extends Objective>(objective: Item): Binding<Item> {
  return {
    schema: OBJECTIVE_SCHEMAS[objective.type] as unknown as Binding<Item>['schema'],
    items: [objective],
    change: (draft, fields) => putObjective(draft, { ...objective, ...fields(objective) }),
  };
}

function ObjectiveEditor({
  project,
  objective,
}: {
  project: Project;
  objective: Objective;
}): ReactElement {
  const editor = useEditor();
  const lit = useLabView(({ objectiveId }) => objectiveId === objective.id);
  const light = (): void => labViewState(editor).setState({ objectiveId: objective.id });
  const title = describeTarget(project, objective);
  const of = bindingOf(objective);
  return (
    <div
      className="lab-card"
      role="group"
      aria-label={title}
      aria-current={lit}
      onFocus={light}
      onClick={light}
    >
      <header>
        <strong className="grows" title={`${title} (${objective.id})`}>
          {title}
        </strong>
        <IconButton
          label="Choose targets"
          help="Takes the selected parts. With none selected, pick them in the viewport."
          icon={Crosshair}
          onClick={() => chooseTargets(editor, kindOf(objective), objective.id)}
        />
        <IconButton
          label="Delete objective"
          icon={Trash2}
          onClick={() => removeObjective(editor, objective.id)}
        />
      </header>
      <TextField of={of} name="name" placeholder={title} />
      {objective.type === 'burn' && (
        <NumberField of={bindingOf<ObjectiveOf<'burn'>>(objective)} name="share" />
      )}
      <CheckField of={of} name="optional" />
    </div>
  );
}

export function RulesEditor(): ReactElement {
  const editor = useEditor();
  const project = useProject((current) => current);
  const picker = useLabView((view) => view.picker);
  const hint = useTools(({ borrowed }) => (borrowed === picker ? borrowed?.hint : undefined));
  useEffect(() => () => labViewState(editor).setState({ objectiveId: null }), [editor]);
  const { mission } = project;
  const of: Binding<MissionRules> = {
    schema: missionRulesSchema,
    items: [mission],
    paths: ['mission'],
    change: (draft, fields) =>
      draft.set('mission', { ...draft.project.mission, ...fields(draft.project.mission) }),
  };
  const setBriefing = (briefing: string): void =>
    editor.edit('Set briefing', (draft) => of.change(draft, () => ({ briefing })));
  const start = playerStarts(project).at(0);
  const setTyping = useTyping();
  return (
    <>
      <Section
        title="The job"
        actions={<OverrideMark paths={['mission.briefing']} title="Briefing" />}
      >
        <TextArea
          className="briefing"
          aria-label="Briefing"
          title="What the player reads before the mission starts."
          placeholder="What is the job?"
          value={mission.briefing}
          onCommit={setBriefing}
          onTyping={(briefing) =>
            setTyping(briefing === null ? null : (draft) => of.change(draft, () => ({ briefing })))
          }
        />
        <NumberField of={of} name="timeLimit" fallback="None" />
        <p className="note">
          {start
            ? `The player starts at the marker ${displayName(start)}.`
            : 'There is no player start. Place a player marker to set one.'}
        </p>
      </Section>
      <Section title="Objectives">
        {mission.objectives.map((objective) => (
          <ObjectiveEditor key={objective.id} project={project} objective={objective} />
        ))}
        <div className="chips">
          {OBJECTIVE_KINDS.map((kind) => (
            <IconButton
              key={kind.label}
              label={`Add objective: ${kind.label}`}
              help={kind.help}
              icon={Plus}
              onClick={() => chooseTargets(editor, kind)}
            >
              {kind.label}
            </IconButton>
          ))}
        </div>
        <p className={hint ? 'note warn' : 'note'}>
          {hint ??
            'Choose a kind, then click its target in the viewport. Selected parts are taken at once.'}
        </p>
      </Section>
      <Section title="Loadout">
        {SUPPLIES.map((supply) => (
          <NumberField
            key={supply}
            of={nested(of, 'loadout', loadoutSchema)}
            name={supply}
            fallback="Unlimited"
          />
        ))}
      </Section>
    </>
  );
}
