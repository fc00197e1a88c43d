import { Map as Table } from 'immutable';
import type { z } from 'zod';
import { cosDegrees, sinDegrees, tidy } from '../../geometry/exactMath';
import type { Vec3 } from '../../geometry/vec3';
import { pieceSchema, type fixtureSchema, type Piece } from '../../project/schema/piece';

type WrittenFixture = z.input<typeof fixtureSchema>;

const SIDES = [-1, 1];
const BOARD = 0.02;

/** Every board is long in X, so the same two halves fit any of them. */
const BOARD_BITS = SIDES.map((side) => ({
  piece: 'half-plank',
  position: [side * 0.15, 0, 0] as Vec3,
}));

function crateBoards(): WrittenFixture[] {
  const board = (length: number, position: Vec3, rotation: Vec3): WrittenFixture => ({
    size: [length, 0.195, BOARD],
    position,
    rotation,
  });
  return SIDES.flatMap((side) =>
    [-0.2, 0, 0.2].flatMap((row) => [
      board(0.6, [0, row, side * 0.29], [0, 0, 0]),
      board(0.56, [side * 0.29, row, 0], [0, 90, 0]),
      board(0.6, [0, side * 0.3075, row], [90, 0, 0]),
    ]),
  );
}

function barrelStaves(): WrittenFixture[] {
  const staves = Array.from({ length: 12 }, (_, i): WrittenFixture => ({
    size: [0.85, 0.15, BOARD],
    position: [tidy(0.29 * sinDegrees(30 * i)), 0, tidy(0.29 * cosDegrees(30 * i))],
    rotation: [0, 30 * i, 90],
  }));
  const heads = SIDES.map((side): WrittenFixture => ({
    shape: 'cylinder',
    size: [0.56, BOARD, 0.56],
    position: [0, side * 0.385, 0],
  }));
  return [...staves, ...heads];
}

const OCTAGON = SIDES.flatMap((side) => [
  [side, 0],
  [0, side],
  [0.7 * side, 0.7],
  [0.7 * side, -0.7],
]);

/** The corners of a round thing, from the height and radius of each ring. */
export function turned(...rings: (readonly [number, number])[]): Vec3[] {
  return rings.flatMap(([y, radius]) =>
    OCTAGON.map(([x, z]): Vec3 => [tidy(radius * x), y, tidy(radius * z)]),
  );
}

const GLASS = { material: 'glass', color: '#3f8a4f', health: 20 };

const WRITTEN: z.input<typeof pieceSchema>[] = [
  {
    id: 'crate',
    name: 'Crate',
    color: '#b98f5c',
    health: 10,
    fixtures: crateBoards(),
    smash: { impulseThreshold: 25, bits: BOARD_BITS },
  },
  {
    id: 'barrel',
    name: 'Stave barrel',
    color: '#8a5f38',
    health: 20,
    fixtures: barrelStaves(),
    smash: { impulseThreshold: 30, bits: BOARD_BITS },
  },
  {
    id: 'half-plank',
    name: 'Half plank',
    color: '#a67c52',
    health: 30,
    fixtures: [
      {
        shape: 'convex',
        size: [0.28, 0.16, BOARD],
        points: [
          [-0.5, -0.5],
          [0.3, -0.5],
          [0.5, 0.2],
          [0.35, 0.5],
          [-0.4, 0.5],
        ].flatMap(([x, y]) => SIDES.map((side): Vec3 => [x, y, side / 2])),
      },
    ],
  },
  {
    id: 'bottle',
    name: 'Bottle',
    ...GLASS,
    fixtures: [
      {
        shape: 'convex',
        size: [0.09, 0.3, 0.09],
        points: turned([-0.5, 0.5], [0.05, 0.5], [0.5, 0.14]),
        mass: 0.6,
      },
    ],
    smash: {
      impulseThreshold: 1.5,
      bits: [
        { piece: 'bottle-base', position: [0, -0.1, 0] },
        { piece: 'bottle-neck', position: [0, 0.1, 0] },
        ...SIDES.map((side) => ({ piece: 'glass-shard', position: [0, 0, side * 0.03] as Vec3 })),
      ],
    },
  },
  {
    id: 'bottle-base',
    name: 'Bottle base',
    ...GLASS,
    fixtures: [{ shape: 'cylinder', size: [0.09, 0.08, 0.09], mass: 0.3 }],
    smash: {
      impulseThreshold: 1,
      bits: [-0.03, 0, 0.03].map((z) => ({ piece: 'glass-shard', position: [0, 0, z] as Vec3 })),
    },
  },
  {
    id: 'bottle-neck',
    name: 'Bottle neck',
    ...GLASS,
    fixtures: [{ shape: 'cylinder', size: [0.035, 0.1, 0.035], mass: 0.1 }],
  },
  {
    id: 'glass-shard',
    name: 'Glass shard',
    ...GLASS,
    fixtures: [{ shape: 'wedge', size: [0.06, 0.09, 0.012], mass: 0.1 }],
  },
];

/** The pieces that the kit is made of. Placing one copies what it needs into the project. */
export const KIT_PIECES: Table<string, Piece> = Table(
  WRITTEN.map((piece) => [piece.id, pieceSchema.parse(piece)]),
);

/** The rest are only bits. */
export const PLACEABLE_PIECES = [
  { id: 'crate', help: 'It loses the planks that are hit.' },
  { id: 'barrel', help: 'It loses the staves that are hit.' },
  { id: 'bottle', help: 'It shatters, and its base can shatter again.' },
];
