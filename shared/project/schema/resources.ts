import { z } from 'zod';
import { materialFlagsSchema } from './contacts';
import {
  amount,
  choice,
  colour,
  described,
  id,
  orderedPair,
  positiveAmount,
  record,
} from './fields';
import { gameSceneSchema, GODOT_FILE_FIELDS } from './godot';

export const DAMAGE_SOURCES = ['blast', 'shot', 'impact', 'fire'] as const;
export type DamageSource = (typeof DAMAGE_SOURCES)[number];

export const LOOKS = ['wood', 'stone', 'glass', 'metal', 'cloth', 'plain'] as const;
export type Look = (typeof LOOKS)[number];

function multiplier(title: string, source: string): z.ZodDefault<z.ZodNumber> {
  return described(amount.default(1), {
    title,
    description: `Multiplies the damage that it takes from ${source}.`,
    unit: '×',
    step: 0.1,
  });
}

export const damageMultipliersSchema = record({
  blast: multiplier('Blast', 'dynamite'),
  shot: multiplier('Shot', 'bullets'),
  impact: multiplier('Impact', 'hard landings'),
  fire: multiplier('Fire', 'burning'),
});

export const materialSchema = record({
  density: described(positiveAmount.default(500), {
    title: 'Density',
    description: 'With its volume, gives the mass of a part.',
    unit: 'kg/m³',
    step: 50,
  }),
  strength: described(positiveAmount.default(1), {
    title: 'Strength',
    description:
      'Multiplies the load that its links bear under the loads support model. A link is as strong as the weaker of its two materials.',
    unit: '×',
    step: 0.1,
  }),
  debris: described(id.nullable().optional(), {
    title: 'Debris',
    description:
      "The MaterialDebrisConfig it breaks into. By default, the one with the material's id.",
  }),
  burnable: described(id.nullable().optional(), {
    title: 'Burnable',
    description: "The BurnableMaterial it burns as. By default, the one with the material's id.",
  }),
  damageMultipliers: damageMultipliersSchema.prefault({}),
  flags: materialFlagsSchema,
  look: described(choice(LOOKS).default('plain'), {
    title: 'Look',
    description: 'The surface that the editor draws.',
  }),
  color: described(colour.default('#b8a88f'), {
    title: 'Colour',
    description: 'The colour of parts that are not painted.',
  }),
});

export const debrisConfigSchema = record({
  materialType: described(z.string().default(''), {
    title: 'Material type',
    description:
      'The name by which the game looks this config up (material_type). It follows the id, unless it was set apart or imported.',
  }),
  shapes: described(z.array(id).readonly().default(['chunk']), {
    title: 'Shapes',
    description: 'Each fragment is one of these, picked at random (debris_scenes).',
  }),
  fragmentCountRange: described(orderedPair(z.int().min(0).max(10_000)).default([3, 8]), {
    title: 'Fragment count',
    description: 'How many fragments a destroyed part leaves, both ends included.',
    unit: 'pieces',
    step: 1,
  }),
  fragmentMassRange: described(orderedPair(positiveAmount).default([0.5, 3]), {
    title: 'Fragment mass',
    description: 'Lighter fragments are smaller and scatter wider.',
    unit: 'kg',
    step: 0.1,
  }),
  ejectForce: described(amount.default(5), {
    title: 'Eject force',
    description:
      'Scales the impulse that throws each fragment. None leaves at over 14 m/s, or rises over 2.5 m.',
    unit: '×',
    step: 0.5,
  }),
  lifetime: described(positiveAmount.default(30), {
    title: 'Lifetime',
    description: 'How long a fragment stays. It fades through the last two seconds.',
    unit: 's',
    step: 1,
  }),
  gameScenes: described(z.array(gameSceneSchema).readonly().optional(), {
    title: 'Game scenes',
    description:
      'Where an imported config keeps its scenes, in place of the debris scene setting. The nth use of a shape takes its nth entry, or else its last.',
  }),
  ...GODOT_FILE_FIELDS,
});

export const burnableSchema = record({
  ignitionTemp: described(amount.default(300), {
    title: 'Ignition temperature',
    description: 'It catches fire when its surface gets this hot. A torch is 800 °C.',
    unit: '°C',
    step: 10,
  }),
  maxFuel: described(amount.default(100), {
    title: 'Max fuel',
    description: 'The fuel in each 25 mm of thickness, measured through the thinnest way.',
    unit: 'fuel',
    step: 10,
  }),
  burnRate: described(amount.default(10), {
    title: 'Burn rate',
    description:
      'The fuel that it uses each second, however many faces burn. Heat and smoke rise in proportion.',
    unit: 'fuel/s',
    step: 1,
  }),
  heatOutput: described(amount.default(500), {
    title: 'Heat output',
    description: 'How strongly it heats its surroundings, and so how readily the fire spreads.',
    unit: 'heat',
    step: 25,
  }),
  smokeProduction: described(amount.default(5), {
    title: 'Smoke production',
    description: 'How much smoke it gives while it burns.',
    unit: 'smoke',
    step: 0.5,
  }),
  ...GODOT_FILE_FIELDS,
});

export type Material = z.output<typeof materialSchema>;
export type MaterialDebrisConfig = z.output<typeof debrisConfigSchema>;
export type BurnableMaterial = z.output<typeof burnableSchema>;
