import { Telescope } from 'lucide-react';
import type { Command } from '../../commands/command';
import type { Feature } from '../feature';
import { followCamera, useDistancePreview } from './cameraViewpoint';
import { debrisLayer } from './debrisLayer';
import { effectsLayer } from './effectsLayer';

const PREVIEW_DISTANCE: Command = {
  id: 'play.distancePreview',
  label: 'Preview distance detail',
  help: 'In Play, buildings beyond the detail distance from the camera collapse in simplified form. The camera’s moves are recorded as actions.',
  icon: Telescope,
  checked: () => useDistancePreview.getState().on,
  run: () => useDistancePreview.setState(({ on }) => ({ on: !on })),
};

export const DEBRIS_FEATURE: Feature = {
  layers: [debrisLayer, effectsLayer],
  commands: { Run: [[PREVIEW_DISTANCE]] },
  stores: [useDistancePreview],
  start: followCamera,
};
