import type { Feature } from '../feature';

export const LOADS_FEATURE: Feature = {};
