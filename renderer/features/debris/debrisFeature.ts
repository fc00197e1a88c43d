import type { Feature } from '../feature';
import { debrisLayer } from './debrisLayer';
import { effectsLayer } from './effectsLayer';

export const DEBRIS_FEATURE: Feature = { layers: [debrisLayer, effectsLayer] };
