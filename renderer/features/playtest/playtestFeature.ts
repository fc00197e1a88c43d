import type { Project } from '../../../shared/project/project';
import { warmUp } from '../../play/playback';
import { isEditing } from '../../play/playStore';
import { currentProject } from '../../stores/document';
import { usePlunger } from '../../tools/play/plunger';
import type { Tint } from '../../viewport/drawing/solidBatches';
import type { Feature } from '../feature';
import { useLabView } from './labView';
import { MissionHud } from './mission/MissionHud';
import { MissionPanel } from './mission/MissionPanel';
import { targetsOf } from './mission/objectiveEdits';
import './playtest.css';
import { PLAYTEST_COMMANDS } from './playtestCommands';
import { PlaytestPanel } from './PlaytestPanel';
import { PlaytestTools } from './PlaytestTools';
import { remembered } from './remembered';
import { ActionPins } from './scenarios/ActionPins';
import { followChosenScenario } from './scenarios/actionPlaces';
import { ScenariosPanel } from './scenarios/ScenariosPanel';
import { SweepPanel } from './sweep/SweepPanel';
import { TimelinePanel } from './timeline/TimelinePanel';
import { WeakPointsPanel } from './weakPoints/WeakPointsPanel';
import { useWeakPoints, weakPointTints } from './weakPoints/weakPointStore';
import { WhyCard } from './why/WhyCard';
import { useWhy, whyTints } from './why/whyStore';

const TO_ATTACK: Tint = { color: '#ff5545', strength: 0.4 };
const TO_PROTECT: Tint = { color: '#3fe0a0', strength: 0.4 };

const targetTints = remembered((project: Project, objectiveId: string | null) => {
  const objective = project.mission.objectives.find(({ id }) => id === objectiveId);
  if (!objective) return null;
  const tint = objective.type === 'protect' ? TO_PROTECT : TO_ATTACK;
  return new Map(targetsOf(project, objective).map((id) => [id, tint]));
});

export const PLAYTEST_FEATURE: Feature = {
  commands: { Run: PLAYTEST_COMMANDS },
  panels: [
    { id: 'mission', title: 'Mission', home: 'right', component: MissionPanel },
    { id: 'playtest', title: 'Playtest', home: 'bottom', component: PlaytestPanel },
    { id: 'timeline', title: 'Timeline', home: 'bottom', component: TimelinePanel },
    { id: 'scenarios', title: 'Scenarios', home: 'bottom', component: ScenariosPanel },
    { id: 'sweep', title: 'Sweep', home: 'bottom', component: SweepPanel },
    { id: 'weakPoints', title: 'Weak points', home: 'bottom', component: WeakPointsPanel },
  ],
  stores: [useWhy, useLabView, useWeakPoints, usePlunger],
  toolbar: [PlaytestTools],
  overlays: [ActionPins, MissionHud, WhyCard],
  partTints: () =>
    whyTints() ??
    weakPointTints() ??
    targetTints(currentProject(), isEditing() ? useLabView.getState().objectiveId : null),
  start() {
    warmUp();
    followChosenScenario();
  },
};
