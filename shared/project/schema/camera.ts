import { z } from 'zod';
import { described, HUGE, id, record, triple } from './fields';
import { LOOK_FIELDS } from './look';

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
  ...LOOK_FIELDS,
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
