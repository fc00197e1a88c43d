import { z } from 'zod';
import { id, record } from './fields';

/** Null unsets an optional field, such as the time limit. */
const override = z.union(
  [z.number(), z.boolean(), z.string(), z.null()],
  'expected a number, true or false, text, or null',
);

/** A named set of overrides, each under a sweep's path such as `mission.loadout.sticks`. */
export const variantSchema = record({
  id,
  name: z.string().optional(),
  set: z.record(z.string(), override).default({}),
});

export type Override = z.output<typeof override>;
export type Variant = z.output<typeof variantSchema>;
