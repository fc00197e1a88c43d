import type { Draft } from '../../project/edit';
import { sortedById } from '../../project/ids';
import { displayName, type Project } from '../../project/project';
import type { Piece } from '../../project/schema';
import { withoutBit } from '../pieces/pieceEdits';
import { fixBy, type Finding } from './check';

function removeBit(draft: Draft, holder: string, bit: string): void {
  const smash = draft.project.pieces.get(holder)?.smash;
  if (smash) draft.update('pieces', holder, { smash: withoutBit(smash, bit) });
}

/** The shortest chain of bits from the piece to one that names it again; null if there is none. */
function loopFrom(pieces: Project['pieces'], first: Piece): Piece[] | null {
  const chains = new Map([[first, [first]]]);
  for (const [piece, chain] of chains) {
    for (const bit of piece.smash?.bits ?? []) {
      const next = pieces.get(bit.piece);
      if (next === first) return chain;
      if (next && !chains.has(next)) chains.set(next, [...chain, next]);
    }
  }
  return null;
}

export function bitLoops({ pieces }: Project): Finding[] {
  const reported = new Set<Piece>();
  return sortedById(pieces.values()).flatMap((piece) => {
    const loop = reported.has(piece) ? null : loopFrom(pieces, piece);
    if (!loop) return [];
    for (const member of loop) reported.add(member);
    const last = loop[loop.length - 1];
    const label = `Remove ${displayName(piece)} from the bits of ${displayName(last)}`;
    return {
      /** A piece's bits lead back to itself. */
      code: 'bit-loop',
      message: `${displayName(piece)} smashes back into itself: ${[...loop, piece].map(displayName).join(' → ')}. Only its depth stops it.`,
      subject: { kind: 'pieces', id: piece.id },
      fix: fixBy(label, removeBit, last.id, piece.id),
    };
  });
}
