import { z } from 'zod';
import { LIMITS } from './limits';
import { amount, described, HUGE, id, record } from './fields';
import { withLowerCaseType } from './scenario';

function supply(
  schema: z.ZodNumber,
  title: string,
  what: string,
  unit?: string,
): z.ZodOptional<z.ZodNumber> {
  const description = `${what} Left empty, there is no limit.`;
  return described(schema.optional(), { title, description, ...(unit && { unit }) });
}

const count = z.int().min(0).max(HUGE);

export const loadoutSchema = record({
  sticks: supply(count, 'Dynamite', 'The sticks that the player carries.', 'sticks'),
  shots: supply(count, 'Shots', 'Each revolver or shotgun shot uses one.'),
  matches: supply(count, 'Matches', 'Each fire that is set uses one.'),
  oil: supply(amount, 'Oil', 'What the oil can holds.', 'L'),
  water: supply(amount, 'Water', 'What the player can throw.', 'L'),
});

const COMMON_FIELDS = {
  id,
  name: described(z.string().optional(), {
    title: 'Wording',
    description: 'What the player is told. Left empty, it is worded from the target.',
  }),
  optional: described(z.boolean().default(false), {
    title: 'Optional',
    description: 'The mission can be won without it.',
  }),
};

const parts = z.array(id).min(1).readonly();

export const OBJECTIVE_SCHEMAS = {
  destroy: record({
    ...COMMON_FIELDS,
    type: z.literal('destroy').describe('Met when all of the parts are destroyed.'),
    parts,
  }),
  collapse: record({
    ...COMMON_FIELDS,
    type: z.literal('collapse').describe('Met when the building has collapsed.'),
    building: id,
  }),
  sever: record({
    ...COMMON_FIELDS,
    type: z
      .literal('sever')
      .describe(
        'Met when no chain of unbroken joints, and of unbroken links between standing parts, joins the two parts.',
      ),
    a: id,
    b: id,
  }),
  burn: record({
    ...COMMON_FIELDS,
    type: z
      .literal('burn')
      .describe('Met when the share has burnt. A part that fire destroys counts as all burnt.'),
    building: id,
    share: described(z.number().positive().max(1).default(0.5), {
      title: 'Share to burn',
      description: "How much of the building's burnable mass must burn, from 0 to 1.",
      step: 0.05,
    }),
  }),
  protect: record({
    ...COMMON_FIELDS,
    type: z
      .literal('protect')
      .describe(
        'Met for as long as the building is not compromised, and none of the parts has fallen or been destroyed.',
      ),
    building: id.optional(),
    parts: parts.optional(),
  }).refine(
    (objective) => objective.building !== undefined || objective.parts !== undefined,
    'give a "building" or "parts" to keep standing',
  ),
};

type ObjectiveSchema = (typeof OBJECTIVE_SCHEMAS)[keyof typeof OBJECTIVE_SCHEMAS];

export const objectiveSchema = z.preprocess(
  withLowerCaseType,
  z.discriminatedUnion(
    'type',
    Object.values(OBJECTIVE_SCHEMAS) as [ObjectiveSchema, ...ObjectiveSchema[]],
  ),
);

export const missionRulesSchema = record({
  briefing: described(z.string().default(''), {
    title: 'Briefing',
    description: 'What the player reads before the mission starts.',
  }),
  timeLimit: described(z.number().positive().max(LIMITS.scenarioSeconds).optional(), {
    title: 'Time limit',
    description: 'How long until the sheriff arrives. Left empty, he never does.',
    unit: 's',
    step: 5,
  }),
  loadout: loadoutSchema.prefault({}),
  objectives: z.array(objectiveSchema).readonly().default([]),
});

export type Loadout = z.output<typeof loadoutSchema>;
export type Objective = z.output<typeof objectiveSchema>;
export type ObjectiveOf<Type extends Objective['type']> = Extract<Objective, { type: Type }>;
export type MissionRules = z.output<typeof missionRulesSchema>;
