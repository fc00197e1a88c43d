import type { z } from 'zod';
import { cosDegrees, sinDegrees, tidy } from '../../geometry/exactMath';
import type { Vec3 } from '../../geometry/vec3';
import { prefabSchema, type jointSchema, type partSchema, type Prefab } from '../../project/schema';
import { turned } from './kitPieces';

type WrittenPart = z.input<typeof partSchema>;
type WrittenJoint = z.input<typeof jointSchema>;

export interface KitRig {
  readonly prefab: Prefab;
  readonly help: string;
}

const SIDES = [-1, 1];
const TIMBER = { color: '#7d5a3a', health: 200 };
const IRON = { material: 'metal', health: 100 };

function part(
  id: string,
  name: string,
  position: Vec3,
  size: Vec3,
  fields: Partial<WrittenPart> = {},
): WrittenPart {
  return { id, name, position, size, ...fields };
}

function post(id: string, x: number, height: number, z = 0): WrittenPart {
  return part(id, 'Post', [x, height / 2, z], [0.12, height, 0.12], { ...TIMBER, grounded: true });
}

/** `fastened` pairs get WEAK links, so none of it costs a building any integrity. */
function rig(
  name: string,
  help: string,
  parts: WrittenPart[],
  joints: WrittenJoint[] = [],
  fastened: (readonly [string, string])[] = [],
): KitRig {
  const prefab = prefabSchema.parse({
    id: name.toLowerCase().replaceAll(' ', '-'),
    name,
    parts: parts.map((one) => (parts.length > 1 ? { ...one, group: name } : one)),
    links: fastened.map(([a, b]) => ({ a, b, type: 'WEAK' })),
    joints,
  });
  return { prefab, help };
}

const swingDoors = rig(
  'Swing doors',
  'Two leaves on sprung hinges. In a wall, they cut their own doorway.',
  SIDES.flatMap((side) => [
    { ...post(`post${side}`, side * 0.62, 2.1), name: 'Jamb', kind: 'jamb' },
    part(`leaf${side}`, 'Door leaf', [side * 0.28, 1.15, 0], [0.53, 1, 0.03], {
      kind: 'leaf',
      color: '#8c3b2a',
      health: 60,
    }),
  ]),
  SIDES.map((side) => ({
    id: `hinge${side}`,
    name: 'Door hinge',
    type: 'revolute',
    a: `leaf${side}`,
    b: `post${side}`,
    anchor: [side * 0.55, 1.15, 0],
    limits: [-100, 100],
    spring: 0.8,
    forceThreshold: 3000,
    torqueThreshold: 800,
  })),
);

const hangingSign = rig(
  'Hanging sign',
  'Shoot one chain and it swings on the other.',
  [
    post('post', 0, 3.2),
    part('arm', 'Arm', [0.81, 3.05, 0], [1.5, 0.1, 0.1], { ...TIMBER, mass: 3 }),
    part('sign', 'Hotel', [0.9, 2.3, 0], [1, 0.5, 0.03], {
      kind: 'sign',
      color: '#3b2a1d',
      health: 60,
    }),
  ],
  [0.5, 1.3].map((x, i) => ({
    id: `chain${i}`,
    name: 'Sign chain',
    type: 'distance',
    a: 'sign',
    b: 'arm',
    anchor: [x, 2.55, 0],
    anchorB: [x, 3, 0],
    forceThreshold: 900,
    shootable: true,
  })),
  [['post', 'arm']],
);

const CANDLES = [0, 60, 120, 180, 240, 300];

const chandelier = rig(
  'Chandelier',
  'Place it under a ceiling, and shoot its rope.',
  [
    part('hook', 'Hook', [0, 1.35, 0], [0.1, 0.06, 0.1], { ...IRON, grounded: true }),
    part('stem', 'Chandelier stem', [0, 0.22, 0], [0.05, 0.36, 0.05], {
      ...IRON,
      shape: 'cylinder',
      mass: 2,
    }),
    part('wheel', 'Chandelier wheel', [0, 0.02, 0], [0.9, 0.04, 0.9], {
      shape: 'cylinder',
      color: '#5d3a22',
      health: 60,
    }),
    ...CANDLES.map((degrees) =>
      part(
        `lamp${degrees}`,
        'Lamp',
        [tidy(0.37 * cosDegrees(degrees)), 0.12, tidy(0.37 * sinDegrees(degrees))],
        [0.09, 0.16, 0.09],
        { shape: 'cylinder', material: 'glass', color: '#f2c14e', health: 20, mass: 0.3 },
      ),
    ),
  ],
  [
    {
      id: 'rope',
      name: 'Chandelier rope',
      type: 'distance',
      a: 'stem',
      b: 'hook',
      anchor: [0, 0.4, 0],
      anchorB: [0, 1.32, 0],
      forceThreshold: 900,
      shootable: true,
    },
  ],
  [['wheel', 'stem'], ...CANDLES.map((degrees) => ['wheel', `lamp${degrees}`] as const)],
);

const BLADES = [0, 45, 90, 135, 180, 225, 270, 315];

const windmill = rig(
  'Windmill',
  'A wheel of blades on a hinge with a motor.',
  [
    part('mast', 'Mast', [0, 2.3, 0], [0.2, 4.6, 0.2], { ...TIMBER, grounded: true }),
    part('vane', 'Vane', [0, 4.4, -0.6], [0.02, 0.45, 1], { color: '#8c3b2a', health: 30 }),
    part('hub', 'Hub', [0, 4.4, 0.2], [0.4, 0.2, 0.4], {
      ...IRON,
      shape: 'cylinder',
      rotation: [90, 0, 0],
      mass: 8,
    }),
    ...BLADES.map((degrees) =>
      part(
        `blade${degrees}`,
        'Blade',
        [tidy(0.7 * cosDegrees(degrees)), tidy(4.4 + 0.7 * sinDegrees(degrees)), 0.25],
        [1, 0.36, 0.015],
        {
          shape: 'convex',
          points: SIDES.flatMap((z) =>
            SIDES.flatMap((y): Vec3[] => [
              [-0.5, y / 6, z / 2],
              [0.5, y / 2, z / 2],
            ]),
          ),
          rotation: [0, 0, degrees],
          color: '#d9cbaa',
          health: 20,
        },
      ),
    ),
  ],
  [
    {
      id: 'axle',
      name: 'Windmill axle',
      type: 'revolute',
      a: 'hub',
      b: 'mast',
      anchor: [0, 4.4, 0.1],
      axis: [0, 0, 1],
      motor: { speed: 90, maxForce: 60 },
      forceThreshold: 4000,
      torqueThreshold: 1500,
    },
  ],
  [['mast', 'vane'], ...BLADES.map((degrees) => ['hub', `blade${degrees}`] as const)],
);

const slidingGate = rig(
  'Sliding gate',
  'A motor runs it to and fro along its rail.',
  [
    ...SIDES.map((side) => post(`post${side}`, side * 2.06, 2.2)),
    part('rail', 'Rail', [0, 2.25, 0], [4.24, 0.1, 0.12], TIMBER),
    part('gate', 'Gate', [-0.98, 1.14, 0], [2, 2.1, 0.03], { color: '#8a5f38' }),
  ],
  [
    {
      id: 'runner',
      name: 'Gate runner',
      type: 'prismatic',
      a: 'gate',
      b: 'rail',
      anchor: [-0.98, 2.2, 0],
      axis: [1, 0, 0],
      limits: [0, 1.95],
      motor: { speed: 0.6, maxForce: 300, reverses: true },
      forceThreshold: 6000,
      torqueThreshold: 5000,
    },
  ],
  SIDES.map((side) => [`post${side}`, 'rail'] as const),
);

const powderKeg = rig('Powder keg', 'It goes off when it is shot or heated.', [
  part('keg', 'Powder keg', [0, 0.275, 0], [0.44, 0.55, 0.44], {
    shape: 'convex',
    points: turned([-0.5, 0.41], [-0.18, 0.5], [0.18, 0.5], [0.5, 0.41]),
    color: '#8f2a1e',
    mass: 25,
    health: 30,
    explosive: {},
  }),
]);

const FLESH = { material: 'flesh', health: 600 };
const SHIRT = { ...FLESH, color: '#7d8fa3' };
const TROUSERS = { ...FLESH, color: '#4a3b30' };

function limb(
  a: string,
  name: string,
  b: string,
  anchor: Vec3,
  limits: readonly [number, number],
): WrittenJoint {
  return {
    id: `${a}-joint`,
    name,
    type: 'revolute',
    a,
    b,
    anchor,
    axis: [1, 0, 0],
    limits,
    forceThreshold: 350,
    shootable: true,
    spurt: true,
    makeTendon: true,
    tendon: { length: 0.25 },
  };
}

const dummy = rig(
  'Ragdoll dummy',
  'Its limbs come off at the joints, and hang a while by their tendons.',
  [
    post('stand', 0, 1.65, -0.16),
    part('torso', 'Torso', [0, 1.45, 0], [0.38, 0.6, 0.2], { ...SHIRT, mass: 30 }),
    part('head', 'Head', [0, 1.89, 0], [0.2, 0.26, 0.22], {
      ...FLESH,
      shape: 'convex',
      points: turned([-0.5, 0.28], [-0.2, 0.5], [0.25, 0.5], [0.5, 0.28]),
      mass: 4,
    }),
    ...SIDES.flatMap((side) => [
      part(`arm${side}`, 'Upper arm', [side * 0.25, 1.57, 0], [0.1, 0.32, 0.1], {
        ...SHIRT,
        mass: 2,
      }),
      part(`forearm${side}`, 'Forearm', [side * 0.25, 1.22, 0], [0.08, 0.36, 0.08], {
        ...FLESH,
        mass: 1.5,
      }),
      part(`thigh${side}`, 'Thigh', [side * 0.1, 0.92, 0], [0.15, 0.44, 0.15], {
        ...TROUSERS,
        mass: 6,
      }),
      part(`shin${side}`, 'Shin', [side * 0.1, 0.46, 0], [0.12, 0.46, 0.12], {
        ...TROUSERS,
        mass: 4,
      }),
    ]),
  ],
  [
    {
      id: 'strap',
      name: 'Strap',
      type: 'weld',
      a: 'torso',
      b: 'stand',
      anchor: [0, 1.5, -0.1],
      forceThreshold: 3000,
      torqueThreshold: 900,
    },
    limb('head', 'Neck', 'torso', [0, 1.755, 0], [-30, 30]),
    ...SIDES.flatMap((side) => [
      limb(`arm${side}`, 'Shoulder', 'torso', [side * 0.22, 1.7, 0], [-170, 60]),
      limb(`forearm${side}`, 'Elbow', `arm${side}`, [side * 0.25, 1.405, 0], [-140, 5]),
      limb(`thigh${side}`, 'Hip', 'torso', [side * 0.1, 1.145, 0], [-110, 30]),
      limb(`shin${side}`, 'Knee', `thigh${side}`, [side * 0.1, 0.695, 0], [-5, 140]),
    ]),
  ],
);

/** Ordinary parts, links and joints, ready to place. */
export const KIT_RIGS: readonly KitRig[] = [
  swingDoors,
  hangingSign,
  chandelier,
  windmill,
  slidingGate,
  powderKeg,
  dummy,
];
