import type { Pose } from '../../../../shared/geometry/pose';
import { sortedById } from '../../../../shared/project/ids';
import type { Project } from '../../../../shared/project/project';
import type { Fixture, Piece } from '../../../../shared/project/schema/piece';
import { BIT_FIELD, BIT_STRIDE } from '../../../../shared/simulation';

export interface ShownBit {
  readonly piece: Piece;
  readonly fixture: Fixture;
  readonly pose: Pose;
  readonly burnt: number;
}

export function bitsIn(values: Float32Array, { pieces }: Project): ShownBit[] {
  const library = values.length > 0 ? sortedById(pieces.values()) : [];
  const bits: ShownBit[] = [];
  for (let at = 0; at < values.length; at += BIT_STRIDE) {
    const piece = library[values[at + BIT_FIELD.piece]];
    const [x, y, z] = values.subarray(at + BIT_FIELD.position);
    const [i, j, k, w] = values.subarray(at + BIT_FIELD.rotation);
    bits.push({
      piece,
      fixture: piece.fixtures[values[at + BIT_FIELD.fixture]],
      pose: { position: [x, y, z], rotation: [i, j, k, w] },
      burnt: values[at + BIT_FIELD.burnt],
    });
  }
  return bits;
}
