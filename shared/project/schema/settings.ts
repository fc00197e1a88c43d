import { z } from 'zod';
import { contactTableSchema } from './contacts';
import { amount, choice, described, record, windVelocity } from './fields';
import { gameplaySchema } from './gameplay';
import { godotSettingsSchema } from './godot';

export const SUPPORT_MODELS = ['loads', 'links'] as const;
export const FIRE_MODELS = ['cells', 'surfaces'] as const;

function factor(title: string, fallback: number): z.ZodDefault<z.ZodNumber> {
  return described(z.number().min(0).max(100).default(fallback), {
    title,
    description: `The share of a destroyed part's damage that a ${title} link passes on.`,
    step: 0.05,
  });
}

export const propagationSchema = record({
  STRUCTURAL: factor('STRUCTURAL', 0.8),
  SURFACE: factor('SURFACE', 0.4),
  WEAK: factor('WEAK', 0),
});

export const settingsSchema = record({
  supportModel: described(choice(SUPPORT_MODELS).default('loads'), {
    title: 'Support model',
    description:
      'How the simulation decides what stands. Under "loads", weight breaks links and a building folds. Under "links", weight is ignored and parts drop in waves.',
  }),
  propagation: propagationSchema.prefault({}),
  collapseDamageScale: described(amount.default(0.1), {
    title: 'Collapse damage',
    description:
      'Scales the damage that a part deals through its links as it lets go. 1 is the original formula, which shatters nearly every neighbour.',
    unit: '×',
    step: 0.05,
  }),
  impactDamageScale: described(amount.default(1), {
    title: 'Impact damage',
    description: 'Scales the damage from hard landings. 0 turns it off, and smashing too.',
    unit: '×',
    step: 0.1,
  }),
  bodyBudget: described(z.int().min(0).max(100_000).default(600), {
    title: 'Body budget',
    description:
      'Debris thins out near this many rigid bodies, and never takes the total past it. Parts are never left out, so they alone can exceed it.',
    unit: 'bodies',
    step: 50,
  }),
  detailDistance: described(amount.default(30), {
    title: 'Detail distance',
    description: "Beyond this distance from a scenario's viewpoint, a collapse is simplified.",
    unit: 'm',
    step: 5,
  }),
  fireModel: described(choice(FIRE_MODELS).default('cells'), {
    title: 'Fire model',
    description:
      '"cells" simulates the air too, with smoke, draughts and starvation. "surfaces" is what the Godot add-on runs.',
  }),
  cellSize: described(z.number().min(0.05).max(4).default(0.25), {
    title: 'Fire cell size',
    description:
      'The edge of one cell of the fire grid. Halving it costs eight times as much. From 0.125 to 0.5 m, the speed of spread stays within about a third; at 1 m, fire creeps up to twice as fast.',
    unit: 'm',
    step: 0.05,
  }),
  ground: described(z.boolean().default(true), {
    title: 'Flat ground',
    description:
      'The endless ground at height 0. Without it there is only the scenery to stand on, and what falls off its edge stops at −5,000 m.',
  }),
  gameplay: gameplaySchema.prefault({}),
  contacts: contactTableSchema,
  godot: godotSettingsSchema.prefault({}),
  wind: described(windVelocity.default([0, 0, 0]), {
    title: 'Wind',
    description: 'Drives flame and smoke. +X blows toward the east, −Z toward the north.',
    unit: 'm/s',
    step: 0.5,
  }),
});

export type Settings = z.output<typeof settingsSchema>;
