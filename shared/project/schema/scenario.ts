import { z } from 'zod';
import { LIMITS } from '../limits';
import {
  amount,
  choice,
  direction,
  id,
  point,
  positiveAmount,
  record,
  windVelocity,
} from './fields';

export const PART_STATES = ['standing', 'loose', 'destroyed'] as const;
export type PartState = (typeof PART_STATES)[number];

const seconds = z.number().min(0).max(LIMITS.scenarioSeconds);
const radius = z.number().positive().max(100);
const litres = z.number().min(0).max(1e6);

function action<const Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  shape: Shape,
): z.ZodObject<{ at: z.ZodDefault<z.ZodNumber>; type: z.ZodLiteral<Type> } & Shape> {
  return record({ at: seconds.default(0), type: z.literal(type), ...shape });
}

export const ACTION_SCHEMAS = {
  damage: action('damage', { part: id, amount: z.number().min(0) }),
  dynamite: action('dynamite', { position: point, sticks: positiveAmount.default(1) }),
  shot: action('shot', { origin: point, direction }),
  ignite: action('ignite', {
    position: point,
    radius: radius.default(0.3),
    temperature: amount.default(800),
    duration: seconds.default(3),
  }),
  water: action('water', {
    position: point,
    litres: litres.default(10),
    radius: radius.default(0.5),
  }),
  oil: action('oil', { path: z.array(point).min(1).readonly(), litres: litres.default(5) }),
  open: action('open', { part: id }),
  close: action('close', { part: id }),
  wind: action('wind', { velocity: windVelocity }),
};

type ActionSchema = (typeof ACTION_SCHEMAS)[keyof typeof ACTION_SCHEMAS];

function withLowerCaseType(value: unknown): unknown {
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
  broken: 'joint',
  met: 'objective',
  fragments: null,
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
  broken: z.boolean().optional(),
  met: z.boolean().optional(),
  fragments: range.optional(),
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
  name: z.string().optional(),
  seed: z.int().default(1),
  duration: seconds.default(10),
  viewpoint: point.optional(),
  actions: z.array(actionSchema).readonly().default([]),
  expect: z.array(expectationSchema).readonly().default([]),
});

export type Action = z.output<typeof actionSchema>;
export type ActionOf<Type extends Action['type']> = Extract<Action, { type: Type }>;
export type Range = z.output<typeof range>;
export type Expectation = z.output<typeof expectationSchema>;
export type Scenario = z.output<typeof scenarioSchema>;
