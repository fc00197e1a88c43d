import type { Feature } from '../editor';
import { BUILD_FEATURE } from '../features/build';
import { DEBRIS_FEATURE } from '../features/debris';
import { FILES_FEATURE } from '../features/files';
import { FIRE_FEATURE } from '../features/fire';
import { GUIDE_FEATURE } from '../features/guide';
import { HELP_FEATURE } from '../features/help';
import { HISTORY_FEATURE } from '../features/history';
import { INSPECTOR_FEATURE } from '../features/inspector';
import { LINKS_FEATURE } from '../features/links';
import { LOADS_FEATURE } from '../features/loads';
import { MARKUP_FEATURE } from '../features/markup';
import { OUTLINER_FEATURE } from '../features/outliner';
import { PIECES_FEATURE } from '../features/pieces';
import { PLAY_FEATURE } from '../features/play';
import { PLAYTEST_FEATURE } from '../features/playtest';
import { PROBLEMS_FEATURE } from '../features/problems';
import { PROPOSALS_FEATURE } from '../features/proposals';
import { RESOURCES_FEATURE } from '../features/resources';
import { SELECT_FEATURE } from '../features/select';
import { TRANSFORM_FEATURE } from '../features/transform';
import { VIEW_FEATURE } from '../features/view';
import { WORLD_FEATURE } from '../features/world';

/** In the order of their tabs, menu groups and toolbar controls. */
export const ALL_FEATURES: readonly Feature[] = [
  FILES_FEATURE,
  SELECT_FEATURE,
  TRANSFORM_FEATURE,
  BUILD_FEATURE,
  LINKS_FEATURE,
  VIEW_FEATURE,
  OUTLINER_FEATURE,
  INSPECTOR_FEATURE,
  PLAY_FEATURE,
  PLAYTEST_FEATURE,
  RESOURCES_FEATURE,
  WORLD_FEATURE,
  PROBLEMS_FEATURE,
  HISTORY_FEATURE,
  MARKUP_FEATURE,
  LOADS_FEATURE,
  DEBRIS_FEATURE,
  FIRE_FEATURE,
  PIECES_FEATURE,
  HELP_FEATURE,
  GUIDE_FEATURE,
  PROPOSALS_FEATURE,
];
