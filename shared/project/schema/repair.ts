import { z } from 'zod';
import { described, id, record } from './fields';

/** What the editor had to change in order to open a faulty file. It is an error until accepted. */
export const repairSchema = record({
  place: described(z.string(), {
    title: 'Place',
    description: 'Where it was in that file, such as buildings[0].parts[2].size.',
  }),
  cause: described(z.string(), { title: 'Cause', description: 'What was wrong.' }),
  remedy: described(z.string(), {
    title: 'Remedy',
    description:
      'What was done. A bad value takes its default (0 for a coordinate, 1 m for an extent), a record that lacks something essential is left out, a repeated id is numbered, and of a repeated key the later value counts.',
  }),
  original: described(z.string().optional(), {
    title: 'Original',
    description: 'What the file had there, as JSON text, since it may not be valid as a value.',
  }),
  part: id.optional(),
});

export type Repair = z.output<typeof repairSchema>;
