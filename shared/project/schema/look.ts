import { z } from 'zod';
import { described, HUGE } from './fields';

/** The fields that say which way a camera or the player looks. */
export const LOOK_FIELDS = {
  yaw: described(z.number().min(-HUGE).max(HUGE).default(0), {
    title: 'Yaw',
    description: 'The turn about Y: 0 looks north (−Z) and 90 looks west (−X).',
    unit: '°',
  }),
  pitch: described(z.number().min(-90).max(90).default(0), {
    title: 'Pitch',
    description: 'Negative looks down.',
    unit: '°',
  }),
};
