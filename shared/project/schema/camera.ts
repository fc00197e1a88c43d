import { z } from 'zod';
import { HUGE, id, record, triple } from './fields';

const number = z.number().min(-HUGE).max(HUGE);

/** A saved view. It looks at `target` from `distance` metres away. Angles are in degrees. */
export const cameraSchema = record({
  id,
  name: z.string().optional(),
  target: triple(number),
  yaw: number.default(0),
  pitch: z.number().min(-90).max(90).default(0),
  distance: z.number().positive().max(HUGE).default(16),
  fieldOfView: z.number().min(1).max(170).default(45),
  orthographic: z.boolean().default(false),
});

export type SavedCamera = z.output<typeof cameraSchema>;
