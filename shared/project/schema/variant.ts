import { z } from 'zod';
import { described, id, record } from './fields';

/** Null unsets an optional field, such as the time limit. */
const override = z.union(
  [z.number(), z.boolean(), z.string(), z.null()],
  'expected a number, true or false, text, or null',
);

/** A named set of overrides, each under a sweep's path such as `mission.loadout.sticks`. */
export const variantSchema = record({
  id,
  name: described(z.string().optional(), {
    title: 'Name',
    description: 'Shown in the list beside Play.',
  }),
  set: described(z.record(z.string(), override).default({}), {
    title: 'Overrides',
    description:
      "Values by a sweep's path, such as mission.loadout.sticks. Null unsets an optional field, and a part's own override wins over its group's. A path that leads nowhere, or a value out of range, is the error bad-override.",
  }),
});

export type Override = z.output<typeof override>;
export type Variant = z.output<typeof variantSchema>;
