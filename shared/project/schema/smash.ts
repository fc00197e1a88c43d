import { z } from 'zod';
import { described, id, point, positiveAmount, record } from './fields';

export const MOST_BITS = 64;

export const bitSchema = record({
  piece: described(id, { title: 'Piece', description: 'The piece that this bit is.' }),
  position: described(point.default([0, 0, 0]), {
    title: 'Offset',
    description: 'From the centre of what smashed, along its own axes.',
    unit: 'm',
    step: 0.02,
  }),
});

/** A bit at the centre may be written as just its piece's id. */
const writtenBit = z.preprocess(
  (value) => (typeof value === 'string' ? { piece: value } : value),
  bitSchema,
);

export const smashSchema = record({
  impulseThreshold: described(positiveAmount.default(20), {
    title: 'Threshold',
    description:
      'It smashes in the tick after an impact above this. A landing gives mass × speed: 20 is 5 kg dropped 0.8 m.',
    unit: 'N·s',
    step: 5,
  }),
  bits: described(z.array(writtenBit).max(MOST_BITS).readonly().default([]), {
    title: 'Bits',
    description:
      "The pieces that it becomes. With none, or while 600 bits are whole, it leaves its material's debris. Events name them ID/1, ID/1/2 and so on.",
  }),
  depth: described(z.int().min(0).max(8).default(3), {
    title: 'Depth',
    description: 'How many generations of bits may come of it. The last leaves ordinary debris.',
    step: 1,
  }),
  sheds: described(z.boolean().default(false), {
    title: 'Sheds',
    description:
      'It is one fixture of a larger piece, such as a plank of a crate: an impact knocks it off whole, and it can smash only once it is alone.',
  }),
});

export const explosiveSchema = record({
  sticks: described(z.number().positive().max(1000).default(2), {
    title: 'Strength',
    description: 'Its blast, in sticks of dynamite.',
    unit: 'sticks',
    step: 1,
  }),
  temperature: described(positiveAmount.default(250), {
    title: 'Goes off at',
    description: 'It goes off in air this hot, or when it is shot, blasted, lit or destroyed.',
    unit: '°C',
    step: 10,
  }),
});

export type Bit = z.output<typeof bitSchema>;
export type Smash = z.output<typeof smashSchema>;
