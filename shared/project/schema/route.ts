import { z } from 'zod';
import { described, point, record } from './fields';
import { LOOK_FIELDS } from './look';
import { LIMITS } from './limits';

const routePointSchema = record({
  at: described(z.number().min(0).max(LIMITS.scenarioSeconds), {
    title: 'At',
    description: 'When the player is there.',
    unit: 's',
  }),
  position: described(point, { title: 'Position', description: 'Where the feet are.', unit: 'm' }),
  ...LOOK_FIELDS,
  charge: described(point.optional(), {
    title: 'Charge',
    description: 'Where a charge that was planted or thrown at this moment came to rest.',
    unit: 'm',
  }),
});

export const routeSchema = described(
  z
    .array(routePointSchema)
    .min(1, 'a route needs at least one point')
    .refine(
      (points) => points.every(({ at }, i) => i === 0 || at > points[i - 1].at),
      'each point of a route must be later than the one before it',
    )
    .readonly()
    .optional(),
  {
    title: 'Route',
    description: 'The way that the player went on foot, straight between points. No rule reads it.',
  },
);

export type RoutePoint = z.output<typeof routePointSchema>;
export type Route = readonly RoutePoint[];
