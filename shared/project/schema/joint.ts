import { z } from 'zod';
import {
  amount,
  choice,
  described,
  direction,
  HUGE,
  id,
  orderedPair,
  point,
  record,
} from './fields';

export const JOINT_TYPES = ['weld', 'revolute', 'distance', 'prismatic'] as const;
export type JointType = (typeof JOINT_TYPES)[number];

export const motorSchema = record({
  speed: described(z.number().min(-3600).max(3600).default(0), {
    title: 'Speed',
    description:
      'Degrees a second for a revolute joint, anticlockwise seen from the tip of the axis; m/s along the axis for a prismatic one. 0 is a brake.',
    step: 0.5,
  }),
  maxForce: described(amount.default(40), {
    title: 'Most effort',
    description:
      'N·m for a revolute joint, N for a prismatic one. It counts toward the breaking threshold.',
    step: 10,
  }),
  reverses: described(z.boolean().default(false), {
    title: 'Reverses',
    description: 'It turns back at each limit.',
  }),
});

export const tendonSchema = record({
  length: described(z.number().min(0).max(100).default(1.5), {
    title: 'Length',
    description: 'It is slack up to this length, or up to the gap at the break if that is more.',
    unit: 'm',
    step: 0.1,
  }),
  elasticity: described(z.number().min(0).max(500).default(20), {
    title: 'Elasticity',
    description: 'Its pull for each metre of stretch and each kilogram that it holds.',
    unit: 'N/m/kg',
    step: 5,
  }),
  lifetime: described(z.number().min(0).max(3600).default(3), {
    title: 'Lifetime',
    description: 'How long it holds before it fails too.',
    unit: 's',
    step: 0.5,
  }),
});

export const jointSchema = record({
  id,
  name: described(z.string().optional(), {
    title: 'Name',
    description: 'Shown in the editor. The game and scenarios use the id.',
  }),
  type: described(choice(JOINT_TYPES), {
    title: 'Type',
    description:
      'A weld is rigid, a revolute joint is a hinge, a distance joint is a rope and a prismatic joint slides.',
  }),
  a: described(id, { title: 'Holds', description: 'The part that hangs, turns or slides.' }),
  b: described(id.optional(), {
    title: 'To',
    description: 'The part that it is fastened to. Left out, the world.',
  }),
  anchor: described(point.optional(), {
    title: 'Anchor',
    description: 'Where it holds, in the world. Left out, the centre of the part that it holds.',
    unit: 'm',
    step: 0.05,
  }),
  anchorB: described(point.optional(), {
    title: 'Far anchor',
    description:
      "A rope's other end, in the world. Left out, the centre of the other part, or else the anchor.",
    unit: 'm',
    step: 0.05,
  }),
  axis: described(direction.default([0, 1, 0]), {
    title: 'Axis',
    description: 'What a revolute joint turns about, or a prismatic one slides along.',
    step: 0.1,
  }),
  forceThreshold: described(amount.default(200), {
    title: 'Breaking force',
    description:
      'It breaks in the tick after its force passes this. 200 N holds 20 kg at rest, and stopping a bullet takes 240 N.',
    unit: 'N',
    step: 50,
  }),
  torqueThreshold: described(amount.default(50), {
    title: 'Breaking torque',
    description: 'It breaks in the tick after its torque about the anchor passes this.',
    unit: 'N·m',
    step: 10,
  }),
  shootable: described(z.boolean().default(false), {
    title: 'Bullets cut it',
    description: 'A bullet that passes within 5 cm of the rope or the anchor breaks it.',
  }),
  spurt: described(z.boolean().default(false), {
    title: 'Spurt',
    description: "When it breaks, particles of the parts' materials leave both anchors.",
  }),
  makeTendon: described(z.boolean().default(false), {
    title: 'Tendon',
    description: 'When it breaks, a short-lived elastic tether takes its place.',
  }),
  tendon: tendonSchema.prefault({}),
  motor: described(motorSchema.optional(), {
    title: 'Motor',
    description: 'Drives a revolute or prismatic joint.',
  }),
  spring: described(z.number().min(0).max(10).default(0), {
    title: 'Spring',
    description:
      'A revolute or prismatic joint with no motor swings back to where it was built at this rate. 0 is no spring.',
    unit: 'Hz',
    step: 0.1,
  }),
  limits: described(orderedPair(z.number().min(-HUGE).max(HUGE)).optional(), {
    title: 'Limits',
    description:
      'Degrees turned or metres slid from where it was built, a hinge within ±179; for a rope, its least and greatest length, by default 0 and the gap as built.',
    step: 0.5,
  }),
});

export type Joint = z.output<typeof jointSchema>;
export type Motor = z.output<typeof motorSchema>;
