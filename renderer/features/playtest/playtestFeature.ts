import { warmUp } from '../../play/playback';
import type { Feature } from '../feature';
import { PlaytestPanel } from './PlaytestPanel';

export const PLAYTEST_FEATURE: Feature = {
  panels: [{ id: 'playtest', title: 'Playtest', home: 'bottom', component: PlaytestPanel }],
  start: warmUp,
};
