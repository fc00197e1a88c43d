import { z } from 'zod';
import { choice, described, record } from './fields';

export const MATERIAL_FLAGS = {
  concrete: 1,
  wood: 2,
  metal: 4,
  flesh: 8,
  rubber: 16,
  glass: 32,
  stone: 64,
  fabric: 128,
  paper: 256,
  ground: 512,
} as const;

export const PARTICLES = ['none', 'sparks', 'splinters', 'dust', 'shards', 'blood'] as const;
export type Particles = (typeof PARTICLES)[number];

export const SOUNDS = ['none', 'knock', 'clang', 'thud', 'crunch', 'tinkle', 'squish'] as const;
export type ContactSound = (typeof SOUNDS)[number];

const flags = z.int().min(0).max(0x7fffffff);

export const materialFlagsSchema = described(flags.default(MATERIAL_FLAGS.wood), {
  title: 'Contact flags',
  description:
    'Bit flags for the contact table: concrete 1, wood 2, metal 4, flesh 8, rubber 16, glass 32, stone 64, fabric 128, paper 256, ground 512. Higher bits are free.',
  step: 1,
});

function factor(title: string, description: string, least: number): z.ZodDefault<z.ZodNumber> {
  return described(z.number().min(least).max(4).default(1), {
    title,
    description,
    unit: '×',
    step: 0.1,
  });
}

export const contactRuleSchema = record({
  flags: described(flags, {
    title: 'Materials',
    description: "The union of the two materials' flags.",
  }),
  particles: described(choice(PARTICLES).default('none'), {
    title: 'Particles',
    description: 'What flies from the contact.',
  }),
  amount: factor('Amount', 'Multiplies the number of particles, which grows with the impact.', 0),
  sound: described(choice(SOUNDS).default('none'), {
    title: 'Sound',
    description: 'What the contact sounds like.',
  }),
  volume: factor('Volume', 'Multiplies the loudness, which grows with the impact.', 0),
  pitch: factor('Pitch', 'Multiplies the pitch, which falls as the impact grows.', 0.25),
});

export type ContactRule = z.output<typeof contactRuleSchema>;

const { concrete, wood, metal, flesh, rubber, glass, stone, fabric, paper, ground } =
  MATERIAL_FLAGS;

// Saved projects leave this table out until it is edited, so changing it changes them.
const BUILT_IN_RULES: z.input<typeof contactRuleSchema>[] = [
  { flags: metal | flesh, particles: 'blood', sound: 'squish', amount: 1.5 },
  { flags: metal | stone, particles: 'sparks', sound: 'clang', pitch: 1.3 },
  { flags: metal | concrete, particles: 'sparks', sound: 'clang', pitch: 1.3 },
  { flags: wood | ground, particles: 'dust', sound: 'knock', pitch: 0.7 },
  { flags: metal | ground, particles: 'dust', sound: 'clang', pitch: 0.6, volume: 0.6 },
  { flags: flesh | ground, particles: 'dust', sound: 'thud' },
  { flags: glass, particles: 'shards', sound: 'tinkle' },
  { flags: flesh, particles: 'blood', sound: 'squish', amount: 0.5 },
  { flags: rubber, sound: 'thud', pitch: 1.5 },
  { flags: fabric, sound: 'thud', volume: 0.3 },
  { flags: paper, sound: 'crunch', volume: 0.2, pitch: 2 },
  { flags: wood, particles: 'splinters', sound: 'knock' },
  { flags: metal, particles: 'sparks', sound: 'clang' },
  { flags: stone, particles: 'dust', sound: 'crunch' },
  { flags: concrete, particles: 'dust', sound: 'crunch' },
  { flags: ground, particles: 'dust', sound: 'thud' },
];

export const contactTableSchema = described(
  z
    .array(contactRuleSchema)
    .readonly()
    .default(BUILT_IN_RULES.map((rule) => contactRuleSchema.parse(rule))),
  {
    title: 'Contacts',
    description:
      "A contact takes the row whose flags are the union of its materials' flags, or else the first row whose flags are all in that union.",
  },
);
