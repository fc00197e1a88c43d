import { z } from 'zod';
import { partSchema } from './building';
import { described, id, point, record } from './fields';
import { smashSchema } from './smash';

export const MOST_FIXTURES = 64;

const { name, size, rotation, shape, points, mass, material, color, health } = partSchema.shape;

/** One convex solid of a piece, which is both drawn and collided with. */
export const fixtureSchema = record({
  position: described(point.default([0, 0, 0]), {
    title: 'Position',
    description: "Its centre, from the piece's origin.",
    unit: 'm',
    step: 0.02,
  }),
  size,
  rotation,
  shape,
  points,
  mass,
});

/** Something made wholly of data, to place as parts or to name as a bit. */
export const pieceSchema = record({
  id,
  name,
  material,
  color,
  health,
  fixtures: z.array(fixtureSchema).min(1).max(MOST_FIXTURES).readonly(),
  smash: smashSchema.optional(),
});

export type Fixture = z.output<typeof fixtureSchema>;
export type Piece = z.output<typeof pieceSchema>;
