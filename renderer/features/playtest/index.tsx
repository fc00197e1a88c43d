import type { ReactElement } from 'react';
import type { Project } from '../../../shared/project/project';
import { Cluster, isEditing, useEditing, type Feature, type Tint } from '../../editor';
import { remembered } from '../../ui';
import { PlaytestPanel } from './log/PlaytestPanel';
import { MissionHud } from './mission/MissionHud';
import { MissionPanel } from './mission/MissionPanel';
import { targetsOf } from './mission/objectiveEdits';
import { PLAYTEST_COMMANDS } from './playtestCommands';
import { ActionPins } from './scenarios/ActionPins';
import { followChosenScenario } from './scenarios/actionPlaces';
import { followPlayInMissionPanel, labViewState, showScenarioEditor } from './scenarios/labView';
import { ScenariosPanel } from './scenarios/ScenariosPanel';
import { SweepPanel } from './sweep/SweepPanel';
import { TimelinePanel } from './timeline/TimelinePanel';
import { TuningPanel } from './tuning/TuningPanel';
import { WeakPointsPanel } from './weakPoints/WeakPointsPanel';
import { weakPointsState, weakPointTints } from './weakPoints/weakPointStore';
import { WhyCard } from './why/WhyCard';
import { endStoryWithRun, whyState, whyTints } from './why/whyStore';
import './playtest.css';

export { backgroundTask } from './jobs/backgroundTask';
export { isStale, type Tested } from './scenarios/scenarioResults';

const TO_ATTACK: Tint = { color: '#ff5545', strength: 0.4 };
const TO_PROTECT: Tint = { color: '#3fe0a0', strength: 0.4 };

const targetTints = remembered((project: Project, objectiveId: string | null) => {
  const objective = project.mission.objectives.find(({ id }) => id === objectiveId);
  if (!objective) return null;
  const tint = objective.type === 'protect' ? TO_PROTECT : TO_ATTACK;
  return new Map(targetsOf(project, objective).map((id) => [id, tint]));
});

/** During Play the button is in Play's own toolbar, with the rest of its menu group. */
function PlaytestTools(): ReactElement | null {
  return useEditing() ? <Cluster ids={['tool.why']} /> : null;
}

export const FEATURE: Feature = {
  commands: { Run: PLAYTEST_COMMANDS },
  panels: [
    { id: 'mission', title: 'Mission', home: 'right', component: MissionPanel },
    { id: 'playtest', title: 'Playtest', home: 'bottom', component: PlaytestPanel },
    { id: 'timeline', title: 'Timeline', home: 'bottom', component: TimelinePanel },
    { id: 'scenarios', title: 'Scenarios', home: 'bottom', component: ScenariosPanel },
    { id: 'sweep', title: 'Sweep', home: 'bottom', component: SweepPanel },
    { id: 'tuning', title: 'Find values', home: 'bottom', component: TuningPanel },
    { id: 'weakPoints', title: 'Weak points', home: 'bottom', component: WeakPointsPanel },
  ],
  stores: [whyState, labViewState, weakPointsState],
  toolbar: [PlaytestTools],
  overlays: [ActionPins, MissionHud, WhyCard],
  partTints: (editor) =>
    whyTints(editor) ??
    weakPointTints(editor) ??
    targetTints(editor.project, isEditing(editor) ? labViewState(editor).state.objectiveId : null),
  reveal(editor, subject) {
    if (subject.kind === 'mission') editor.showPanel('mission');
    if (subject.kind !== 'scenario') return;
    editor.play.setState({ scenarioId: subject.id });
    showScenarioEditor(editor);
  },
  start(editor) {
    followPlayInMissionPanel(editor);
    followChosenScenario(editor);
    endStoryWithRun(editor);
  },
};
