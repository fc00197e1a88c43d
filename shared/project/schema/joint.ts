import { z } from 'zod';
import { amount, choice, direction, id, orderedPair, point, record } from './fields';

export const JOINT_TYPES = ['weld', 'revolute', 'distance', 'prismatic'] as const;

export const jointSchema = record({
  id,
  type: choice(JOINT_TYPES),
  a: id,
  /** Left out, the joint holds `a` to the world. */
  b: id.optional(),
  anchor: point.optional(),
  anchorB: point.optional(),
  axis: direction.optional(),
  forceThreshold: amount.default(200),
  torqueThreshold: amount.default(50),
  spurt: z.boolean().default(false),
  makeTendon: z.boolean().default(false),
  motor: record({}).optional(),
  limits: orderedPair(z.number()).optional(),
});

export type Joint = z.output<typeof jointSchema>;
