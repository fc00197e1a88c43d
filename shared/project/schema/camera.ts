import { z } from 'zod';
import { described, HUGE, id, record, triple } from './fields';

const number = z.number().min(-HUGE).max(HUGE);

/** A saved view. */
export const cameraSchema = record({
  id,
  name: described(z.string().optional(), {
    title: 'Name',
    description: 'Shown in the Pictures panel.',
  }),
  target: described(triple(number), {
    title: 'Target',
    description: 'The point that it looks at.',
    unit: 'm',
  }),
  yaw: described(number.default(0), {
    title: 'Yaw',
    description: 'The turn about Y: 0 looks north (−Z) and 90 looks west (−X).',
    unit: '°',
  }),
  pitch: described(z.number().min(-90).max(90).default(0), {
    title: 'Pitch',
    description: 'Negative looks down.',
    unit: '°',
  }),
  distance: described(z.number().positive().max(HUGE).default(16), {
    title: 'Distance',
    description: 'How far it is from the target.',
    unit: 'm',
  }),
  fieldOfView: described(z.number().min(1).max(170).default(45), {
    title: 'Field of view',
    description: "From top to bottom. A picture's width follows from its size.",
    unit: '°',
  }),
  orthographic: described(z.boolean().default(false), {
    title: 'Orthographic',
    description: 'It has no perspective.',
  }),
});

export type SavedCamera = z.output<typeof cameraSchema>;
