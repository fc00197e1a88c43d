import { z } from 'zod';
import { SHAPE_NAMES, unitHull } from '../../geometry/shapes';
import { LIMITS } from './limits';
import {
  amount,
  choice,
  colour,
  described,
  HUGE,
  id,
  point,
  positiveAmount,
  record,
  triple,
} from './fields';
import { damageMultipliersSchema } from './resources';
import { explosiveSchema, smashSchema } from './smash';

/** Strongest first. */
export const CONNECTION_TYPES = ['STRUCTURAL', 'SURFACE', 'WEAK'] as const;
export type ConnectionType = (typeof CONNECTION_TYPES)[number];

const MOST_CONVEX_POINTS = 64;
/** Metres. */
export const SMALLEST_SIZE = 0.001;

const convexPoints = z
  .array(triple(z.number().min(-0.5).max(0.5)))
  .min(4, { abort: true })
  .max(MOST_CONVEX_POINTS, { abort: true })
  .refine(
    (points) => unitHull({ shape: 'convex', points }) !== unitHull({ shape: 'box' }),
    'the points lie in one plane, so they enclose nothing',
  )
  .readonly();

export const MOST_HULLS = 64;

const hulls = z
  .array(
    z
      .array(triple(z.number().min(-0.5).max(0.5)))
      .max(MOST_CONVEX_POINTS, { abort: true })
      .readonly(),
  )
  .min(1, { abort: true })
  .max(MOST_HULLS, { abort: true })
  .refine(
    (all) =>
      all.every(({ length }) => length <= MOST_CONVEX_POINTS) &&
      unitHull({ shape: 'box', hulls: all }).compound?.length === all.length,
    'each hull needs two opposite corners of a box, or points that enclose something',
  )
  .readonly();

const name = described(z.string().optional(), {
  title: 'Name',
  description: 'Shown in the editor. The game and scenarios use the id.',
});

export const LIQUIDS = ['water', 'oil'] as const;

export const contentsSchema = record({
  liquid: described(choice(LIQUIDS), {
    title: 'Liquid',
    description: 'Water puts fire out; oil carries it.',
  }),
  litres: described(z.number().min(0).max(1e6).default(100), {
    title: 'Amount',
    description: 'How much it holds.',
    unit: 'l',
    step: 10,
  }),
});

export const partSchema = record({
  id,
  name,
  kind: described(z.string().optional(), {
    title: 'Kind',
    description: 'The kit entry that it came from. A door or a window can open.',
  }),
  position: described(point, {
    title: 'Position',
    description: 'Its centre, in the world.',
    unit: 'm',
    step: 0.05,
  }),
  size: described(
    triple(
      z
        .number()
        .min(SMALLEST_SIZE)
        .max(2 * LIMITS.coordinate),
    ),
    {
      title: 'Size',
      description: 'Its full extents along its own axes.',
      unit: 'm',
      step: 0.05,
    },
  ),
  rotation: described(triple(z.number().min(-HUGE).max(HUGE)).default([0, 0, 0]), {
    title: 'Rotation',
    description: 'About X, Y and Z, applied in the order YXZ as in Godot.',
    unit: '°',
    step: 5,
  }),
  shape: described(choice(SHAPE_NAMES).default('box'), {
    title: 'Shape',
    description: 'Stretched to fill the size. A cylinder stands on Y; a wedge slopes down to +X.',
  }),
  points: described(convexPoints.optional(), {
    title: 'Points',
    description: 'The corners of a convex shape, from −0.5 to 0.5 of the size.',
  }),
  hulls: described(hulls.optional(), {
    title: 'Hulls',
    description:
      "Convex hulls that take the shape's place, from −0.5 to 0.5 of the size. Two points are opposite corners of a box. Left out, a part has those of its module.",
  }),
  module: described(id.optional(), {
    title: 'Module',
    description: 'The imported mesh that it is drawn with.',
  }),
  mirrored: described(z.boolean().optional(), {
    title: 'Mirrored',
    description: "Its module's mesh and hulls are reflected along its own X.",
  }),
  material: described(id.default('wood'), {
    title: 'Material',
    description: 'Gives its density, its debris and how it burns.',
  }),
  color: described(colour.optional(), {
    title: 'Paint',
    description: "Replaces the material's colour. It has no effect on the simulation.",
  }),
  health: described(positiveAmount.default(100), {
    title: 'Health',
    description: 'A shot deals 10; a stick of dynamite deals 300 at its centre.',
    unit: 'hp',
    step: 10,
  }),
  grounded: described(z.boolean().default(false), {
    title: 'Grounded',
    description: 'Anchored to the world: it stands by itself and can hold others up.',
  }),
  mass: described(positiveAmount.optional(), {
    title: 'Mass',
    description: 'Leave it empty to use density × volume.',
    unit: 'kg',
    step: 1,
  }),
  integrityCost: described(amount.optional(), {
    title: 'Integrity cost',
    description:
      "What losing it takes from the building's total health. Empty: 8 for frame, 4 for a panel, 0 for a fitting.",
    unit: 'hp',
    step: 1,
  }),
  contents: described(contentsSchema.optional(), {
    title: 'Contents',
    description:
      'The liquid that it spills when it is destroyed. A litre adds 1 kg of water, or 0.9 kg of oil.',
  }),
  group: described(z.string().optional(), {
    title: 'Group',
    description: 'Parts with the same group are selected together. Only the editor uses it.',
  }),
  hidden: described(z.boolean().default(false), {
    title: 'Hidden',
    description: 'Not drawn while editing. It still takes part in a run.',
  }),
  locked: described(z.boolean().default(false), {
    title: 'Locked',
    description: 'Clicks in the viewport pass through it.',
  }),
  smash: smashSchema.optional(),
  explosive: explosiveSchema.optional(),
});

export const linkSchema = record({ a: id, b: id, type: choice(CONNECTION_TYPES) });

export const buildingSchema = record({
  id,
  name,
  totalHealth: described(positiveAmount.default(100), {
    title: 'Total health',
    description:
      "Integrity is 1 minus the parts' lost integrity cost divided by this. In a hand-built building it is the sum of the costs, up to 100, until you set it.",
    unit: 'hp',
    step: 10,
  }),
  compromiseThreshold: described(z.number().min(0).max(1).default(0.3), {
    title: 'Compromise threshold',
    description:
      'A share from 0 to 1. At or below this integrity the cascade starts. Too low is rubbery; too high and a shotgun levels it.',
    step: 0.01,
  }),
  collapseBias: described(z.number().min(0).max(0.5).default(0.2), {
    title: 'Collapse bias',
    description:
      'A sideways pull toward the damage while it collapses, as a share of gravity. At 0 the fall is pure physics.',
    unit: 'g',
    step: 0.05,
  }),
  damageMultipliers: damageMultipliersSchema.prefault({}),
  keptApart: described(
    z
      .array(z.tuple([id, id]).readonly())
      .readonly()
      .default([]),
    {
      title: 'Kept apart',
      description:
        'Pairs of parts whose link the designer deleted, which auto-link must not put back.',
    },
  ),
});

export type PartFields = z.output<typeof partSchema>;
export type Part = PartFields & { readonly buildingId: string };
export type Link = z.output<typeof linkSchema> & { readonly buildingId: string };
export type Building = z.output<typeof buildingSchema>;
