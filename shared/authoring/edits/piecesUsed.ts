import type { Project } from '../../project/project';
import type { Piece } from '../../project/schema/piece';
import type { Smash } from '../../project/schema/smash';

/** Every piece that these parts or pieces can smash into, at any depth. */
export function piecesUsedBy(
  pieces: Project['pieces'],
  users: Iterable<{ readonly smash?: Smash }>,
): Piece[] {
  const used = new Set<Piece>();
  const visit = ({ smash }: { readonly smash?: Smash }): void => {
    for (const bit of smash?.bits ?? []) {
      const piece = pieces.get(bit.piece);
      if (piece) used.add(piece);
    }
  };
  for (const user of users) visit(user);
  for (const piece of used) visit(piece);
  return [...used];
}
