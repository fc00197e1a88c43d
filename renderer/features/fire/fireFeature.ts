import type { Feature } from '../feature';
import { fireLayer } from './fireLayer';

export const FIRE_FEATURE: Feature = { layers: [fireLayer] };
