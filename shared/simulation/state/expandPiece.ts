import { gapBetween } from '../../geometry/contact';
import { toWorld, type Pose } from '../../geometry/pose';
import { combine, fromEuler, toEuler } from '../../geometry/quat';
import { solidOf } from '../../geometry/solid';
import { partSchema, type PartFields } from '../../project/schema';
import type { Piece } from '../../project/schema/piece';

/** Metres. Fixtures this close hold on to each other. */
const TOUCHING = 0.01;

const BLANK = partSchema.parse({ id: 'blank', position: [0, 0, 0], size: [1, 1, 1] });

/** One part for each fixture, with the piece's origin at `pose`. Several shed from one another. */
export function partsOfPiece(piece: Piece, pose: Pose, idOf: (i: number) => string): PartFields[] {
  const { name, material, color, health, fixtures, smash } = piece;
  return fixtures.map(({ position, rotation, size, shape, points, mass }, i) => ({
    ...BLANK,
    id: idOf(i),
    name: name ?? piece.id,
    position: toWorld(pose, position),
    rotation: toEuler(combine(pose.rotation, fromEuler(rotation))),
    size,
    shape,
    points,
    mass,
    material,
    color,
    health,
    smash: smash && { ...smash, sheds: fixtures.length > 1 },
  }));
}

const fastenings = new WeakMap<Piece, [number, number][]>();

/** The pairs of fixtures that touch, by index. */
export function fasteningsOf(piece: Piece): readonly (readonly [number, number])[] {
  let pairs = fastenings.get(piece);
  if (!pairs) {
    const solids = piece.fixtures.map(solidOf);
    pairs = solids.flatMap((solid, b) =>
      solids
        .slice(0, b)
        .flatMap((other, a): [number, number][] =>
          gapBetween(other, solid) <= TOUCHING ? [[a, b]] : [],
        ),
    );
    fastenings.set(piece, pairs);
  }
  return pairs;
}
