import type { PanelSpec } from '../features/feature';
import { HistoryPanel } from '../panels/HistoryPanel';
import { ProblemsPanel } from '../panels/ProblemsPanel';
import { ResourcesPanel } from '../panels/resources/ResourcesPanel';
import { WorldPanel } from '../panels/WorldPanel';

export const CORE_PANELS: readonly PanelSpec[] = [
  { id: 'resources', title: 'Resources', home: 'right', component: ResourcesPanel },
  { id: 'world', title: 'World', home: 'right', component: WorldPanel },
  { id: 'problems', title: 'Problems', home: 'bottom', component: ProblemsPanel },
  { id: 'history', title: 'History', home: 'bottom', component: HistoryPanel },
];
