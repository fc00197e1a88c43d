import { z } from 'zod';
import { id, record } from './fields';

/** What the editor had to change in order to open a faulty file. It is an error until accepted. */
export const repairSchema = record({
  /** Where it was in that file, such as `buildings[0].parts[2].size`. */
  place: z.string(),
  cause: z.string(),
  /** What was done about it. */
  remedy: z.string(),
  /** What the file had there, as JSON text, since it may not be valid as a value. */
  original: z.string().optional(),
  part: id.optional(),
});

export type Repair = z.output<typeof repairSchema>;
