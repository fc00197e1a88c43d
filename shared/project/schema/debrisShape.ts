import { z } from 'zod';
import { hullOfPoints } from '../../geometry/hull';
import { described, id, positiveAmount, record, triple } from './fields';

export const MOST_SHAPE_POINTS = 32;

/** A designer's own fragment shape. One with a built-in shape's id takes its place. */
export const debrisShapeSchema = record({
  id,
  points: described(
    z
      .array(triple(z.number().min(-0.5).max(0.5)))
      .min(4)
      .max(MOST_SHAPE_POINTS)
      .refine(
        (points) => points.length > MOST_SHAPE_POINTS || hullOfPoints(points) !== null,
        'the points lie in one plane, so the shape has no volume',
      )
      .readonly(),
    {
      title: 'Points',
      description:
        'The corners of a convex shape, in the cube from −0.5 to 0.5: from 4 to 32 of them.',
    },
  ),
  size: described(triple(positiveAmount).default([1, 1, 1]), {
    title: 'Size',
    description:
      "Its extents as modelled. Only their proportions count: a fragment's mass scales it.",
    unit: 'm',
  }),
  module: described(id.optional(), {
    title: 'Module',
    description: 'The imported mesh that it is drawn with.',
  }),
});

export type DebrisShape = z.output<typeof debrisShapeSchema>;
