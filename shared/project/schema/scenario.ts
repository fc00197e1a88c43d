import { z } from 'zod';
import { LIMITS } from './limits';
import {
  amount,
  choice,
  described,
  direction,
  id,
  point,
  positiveAmount,
  record,
  windVelocity,
} from './fields';
import { routeSchema } from './route';

export const PART_STATES = ['standing', 'loose', 'destroyed'] as const;
export type PartState = (typeof PART_STATES)[number];

const seconds = z.number().min(0).max(LIMITS.scenarioSeconds);

function field<Schema extends z.ZodType>(
  schema: Schema,
  title: string,
  description: string,
  unit?: string,
  step?: number,
): Schema {
  return described(schema, { title, description, ...(unit && { unit }), ...(step && { step }) });
}

const at = field(seconds.default(0), 'At', 'When it happens.', 's', 0.05);
const position = field(point, 'Position', 'Where it happens.', 'm', 0.05);
const aim = {
  origin: field(point, 'From', 'Where the muzzle is.', 'm', 0.05),
  direction: field(direction, 'Direction', 'Which way it points.', undefined, 0.05),
};

function radius(fallback: number): z.ZodDefault<z.ZodNumber> {
  const schema = z.number().positive().max(100).default(fallback);
  return field(schema, 'Radius', 'How far it reaches.', 'm', 0.05);
}

function litres(fallback: number): z.ZodDefault<z.ZodNumber> {
  return field(z.number().min(0).max(1e6).default(fallback), 'Amount', 'How much there is.', 'L');
}

function lasting(fallback: number): z.ZodDefault<z.ZodNumber> {
  return field(seconds.default(fallback), 'Lasts', 'How long it goes on.', 's', 0.5);
}

function action<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ at: z.ZodDefault<z.ZodNumber>; type: z.ZodLiteral<Type> } & Shape> {
  return record({ at, type: z.literal(type), ...shape });
}

export const ACTION_SCHEMAS = {
  damage: action('damage', {
    part: id,
    amount: field(
      z.number().min(0),
      'Damage',
      'The health that the part loses, whatever its multipliers.',
      undefined,
      10,
    ),
  }),
  dynamite: action('dynamite', {
    position,
    sticks: field(positiveAmount.default(1), 'Sticks', 'How many sticks are in the charge.'),
  }),
  shot: action('shot', aim),
  shotgun: action('shotgun', {
    ...aim,
    pellets: field(z.int().min(1).max(100).default(8), 'Pellets', 'Each deals half a shot.'),
    spread: field(
      z.number().min(0).max(45).default(5),
      'Spread',
      'How far a pellet can stray from the aim.',
      '°',
    ),
  }),
  stray: action('stray', {
    building: id,
    shots: field(
      z.int().min(1).max(10_000).default(30),
      'Shots',
      'How many are fired, from all around at random parts. They cost the player nothing.',
    ),
    duration: lasting(3),
  }),
  ignite: action('ignite', {
    position,
    radius: radius(0.3),
    temperature: field(amount.default(800), 'Temperature', 'How hot it is held.', '°C', 25),
    duration: lasting(3),
  }),
  water: action('water', { position, litres: litres(10), radius: radius(0.5) }),
  oil: action('oil', { path: z.array(point).min(1).readonly(), litres: litres(5) }),
  open: action('open', { part: id }),
  close: action('close', { part: id }),
  wind: action('wind', {
    velocity: field(windVelocity, 'Wind', 'The wind from then on.', 'm/s', 0.5),
  }),
  viewpoint: action('viewpoint', { position }),
};

type ActionSchema = (typeof ACTION_SCHEMAS)[keyof typeof ACTION_SCHEMAS];

export function withLowerCaseType(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('type' in value)) return value;
  return typeof value.type === 'string'
    ? { ...value, type: value.type.trim().toLowerCase() }
    : value;
}

export const actionSchema = z.preprocess(
  withLowerCaseType,
  z.discriminatedUnion('type', Object.values(ACTION_SCHEMAS) as [ActionSchema, ...ActionSchema[]]),
);

/** Inclusive; null leaves an end open. */
const range = z
  .tuple([z.number().nullable(), z.number().nullable()])
  .refine(
    ([min, max]) => min === null || max === null || min <= max,
    'the minimum is above the maximum',
  )
  .readonly();
const state = choice(PART_STATES);

/** When things happened to a building: fields of its report, and checks on them. */
export const BUILDING_TIMES = ['ignitedAt', 'compromisedAt', 'collapsedAt'] as const;
export type BuildingTime = (typeof BUILDING_TIMES)[number];

/** Each check, and the field that must name its subject. */
const SUBJECT_OF_CHECK = {
  state: 'part',
  health: 'part',
  fuel: 'part',
  ignited: 'part',
  moved: 'parts',
  integrity: 'building',
  compromised: 'building',
  collapsed: 'building',
  ignitedAt: 'building',
  compromisedAt: 'building',
  collapsedAt: 'building',
  broken: 'joint',
  met: 'objective',
  fragments: null,
  won: null,
  sticksNeeded: null,
} as const;

export const expectationSchema = record({
  at: seconds.optional(),
  part: id.optional(),
  parts: z.array(id).min(1).readonly().optional(),
  building: id.optional(),
  joint: id.optional(),
  objective: id.optional(),
  state: z
    .union(
      [state, z.array(state).min(1).readonly()],
      `expected ${PART_STATES.join(', ')} or a list of them`,
    )
    .optional(),
  health: range.optional(),
  fuel: range.optional(),
  ignited: z.boolean().optional(),
  moved: record({ x: range.optional(), y: range.optional(), z: range.optional() })
    .refine(({ x, y, z }) => x ?? y ?? z, 'give a range for x, y or z')
    .optional(),
  integrity: range.optional(),
  compromised: z.boolean().optional(),
  collapsed: z.boolean().optional(),
  ignitedAt: range.optional(),
  compromisedAt: range.optional(),
  collapsedAt: range.optional(),
  broken: z.boolean().optional(),
  met: z.boolean().optional(),
  fragments: range.optional(),
  won: z.boolean().optional(),
  sticksNeeded: range
    .refine(
      ([min, max]) => (max ?? (min ?? 0) - 1) <= LIMITS.searchedSticks,
      `the search tries at most ${LIMITS.searchedSticks} sticks`,
    )
    .optional(),
  reachable: z.boolean().optional(),
  variant: id.optional(),
}).superRefine((expectation, context) => {
  const checks = Object.entries(SUBJECT_OF_CHECK).filter(([check]) => check in expectation);
  if (checks.length === 0) {
    context.addIssue(`it checks nothing; give one of ${Object.keys(SUBJECT_OF_CHECK).join(', ')}`);
  }
  for (const [check, subject] of checks) {
    if (subject && expectation[subject] === undefined) {
      context.addIssue(`"${check}" needs "${subject}" beside it, to say what it is about`);
    }
  }
});

export const scenarioSchema = record({
  id,
  name: field(z.string().optional(), 'Name', 'What the scenario shows.'),
  seed: field(z.int().default(1), 'Seed', 'All of the randomness in the run comes from it.'),
  duration: field(seconds.default(10), 'Duration', 'How long the run lasts.', 's', 0.5),
  viewpoint: point.optional(),
  actions: z.array(actionSchema).readonly().default([]),
  expect: z.array(expectationSchema).readonly().default([]),
  route: routeSchema,
});

export type Action = z.output<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
export type Range = z.output<typeof range>;
export type Expectation = z.output<typeof expectationSchema>;
export type Scenario = z.output<typeof scenarioSchema>;
