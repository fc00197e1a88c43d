import { CORE_PANELS } from '../chrome/corePanels';
import { BUILD_FEATURE } from './build/buildFeature';
import { DEBRIS_FEATURE } from './debris/debrisFeature';
import { FILES_FEATURE } from './files/filesFeature';
import { FIRE_FEATURE } from './fire/fireFeature';
import { GUIDE_FEATURE } from './guide/guideFeature';
import { LOADS_FEATURE } from './loads/loadsFeature';
import { MARKUP_FEATURE } from './markup/markupFeature';
import { PIECES_FEATURE } from './pieces/piecesFeature';
import { PLAYTEST_FEATURE } from './playtest/playtestFeature';
import type { Feature } from './feature';

/** In the order of their tabs, menu groups and toolbar controls. */
export const ALL_FEATURES: readonly Feature[] = [
  FILES_FEATURE,
  PLAYTEST_FEATURE,
  { panels: CORE_PANELS },
  BUILD_FEATURE,
  MARKUP_FEATURE,
  LOADS_FEATURE,
  DEBRIS_FEATURE,
  FIRE_FEATURE,
  PIECES_FEATURE,
  GUIDE_FEATURE,
];
