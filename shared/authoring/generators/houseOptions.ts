import { z } from 'zod';
import { LIMITS } from '../../project/schema/limits';
import { choice, described, id } from '../../project/schema/fields';

export const FACINGS = ['south', 'east', 'north', 'west'] as const;
export const ROOF_STYLES = ['flat', 'gable', 'false front'] as const;

/** Metres. */
const LONGEST_SIDE = 40;
const FARTHEST_CENTRE = LIMITS.coordinate - LONGEST_SIDE;

const coordinate = z.number().min(-FARTHEST_CENTRE).max(FARTHEST_CENTRE);
const side = z.number().min(3).max(LONGEST_SIDE);

export const houseOptionsSchema = z.object({
  centre: described(z.tuple([coordinate, coordinate]).readonly().default([0, 0]), {
    title: 'Centre',
    description: 'The middle of the footprint, as X and Z. A porch lies outside the footprint.',
    unit: 'm',
    step: 0.5,
  }),
  width: described(side.default(9), {
    title: 'Width',
    description: 'Along the front.',
    unit: 'm',
    step: 0.5,
  }),
  depth: described(side.default(6), {
    title: 'Depth',
    description: 'From the front to the back.',
    unit: 'm',
    step: 0.5,
  }),
  facing: described(choice(FACINGS).default('south'), {
    title: 'Facing',
    description: 'The way that the front door looks. South is +Z and east is +X.',
  }),
  storeys: described(z.int().min(1).max(6).default(2), {
    title: 'Storeys',
    description: 'Each is 3.2 m high.',
    step: 1,
  }),
  bayWidth: described(z.number().min(2).max(6).default(3), {
    title: 'Bay width',
    description: 'The distance between posts, adjusted so that whole bays fill each side.',
    unit: 'm',
    step: 0.25,
  }),
  roof: described(choice(ROOF_STYLES).default('false front'), {
    title: 'Roof',
    description: 'A gable faces the front. A false front is a flat roof behind a stepped parapet.',
  }),
  porch: described(z.boolean().default(true), {
    title: 'Porch',
    description: 'A covered boardwalk along the front.',
  }),
  balcony: described(z.boolean().default(false), {
    title: 'Balcony',
    description: 'A railed deck on posts along the front. It needs two storeys or more.',
  }),
  material: described(id.default('wood'), {
    title: 'Material',
    description: 'For the walls and their posts. Beams, floors and the roof are always wood.',
  }),
});

export type HouseOptions = z.output<typeof houseOptionsSchema>;
