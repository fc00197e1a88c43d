import { centreOf, unionOf } from '../../geometry/bounds';
import { IDENTITY } from '../../geometry/quat';
import { boundsOf } from '../../geometry/solid';
import { subtract, ZERO } from '../../geometry/vec3';
import type { Draft } from '../../project/edit';
import { displayName, type Project } from '../../project/project';
import type { Part, Prefab } from '../../project/schema';
import { fixtureSchema, MOST_FIXTURES, pieceSchema, type Piece } from '../../project/schema/piece';
import type { Smash } from '../../project/schema/smash';
import { fasteningsOf, partsOfPiece } from '../../simulation';
import { clipOfPrefab } from '../edits/prefabs';
import { tidied } from '../edits/transform';
import { piecesUsedBy } from '../edits/piecesUsed';

/** The piece as parts: one for each fixture, linked where they touch. */
export function prefabOfPiece(piece: Piece): Prefab {
  const idOf = (i: number): string => `fixture-${String(i + 1).padStart(2, '0')}`;
  const group = piece.fixtures.length > 1 ? displayName(piece) : undefined;
  return {
    id: piece.id,
    name: piece.name,
    parts: partsOfPiece(piece, { position: ZERO, rotation: IDENTITY }, idOf).map((part) => ({
      ...part,
      rotation: tidied(part.rotation),
      group,
    })),
    links: fasteningsOf(piece).map(([a, b]) => ({ a: idOf(a), b: idOf(b), type: 'WEAK' })),
    joints: [],
    keptApart: [],
    copies: [],
  };
}

/** Ready to paste, with the piece itself and all of the library's that it can smash into. */
export function clipOfPiece(piece: Piece, library: Project['pieces']): Project {
  const clip = clipOfPrefab(prefabOfPiece(piece));
  const used = [piece, ...piecesUsedBy(library, [piece])];
  return { ...clip, pieces: clip.pieces.merge(used.map((one) => [one.id, one] as const)) };
}

function freshId({ pieces }: Project): string {
  let number = 1;
  while (pieces.has(`piece-${number}`)) number++;
  return `piece-${number}`;
}

/** A new piece with a fixture for each part, or a small box if there are none. Gives its id. */
export function addPiece(draft: Draft, parts: readonly Part[]): string {
  if (parts.length > MOST_FIXTURES) {
    throw new RangeError(`A piece can have ${MOST_FIXTURES} fixtures at most.`);
  }
  const id = freshId(draft.project);
  const centre = centreOf(unionOf(parts.map(boundsOf)));
  const fixtures = parts.map(({ position, size, rotation, shape, points, mass }) => ({
    position: tidied(subtract(position, centre)),
    size,
    rotation,
    shape,
    points,
    mass,
  }));
  const { material, color, health, smash } = parts.at(0) ?? {};
  const shapes = fixtures.length > 0 ? fixtures : [fixtureSchema.parse({ size: [0.3, 0.3, 0.3] })];
  draft.put(
    'pieces',
    id,
    pieceSchema.parse({ id, material, color, health, smash: smash ?? {}, fixtures: shapes }),
  );
  return id;
}

export function withoutBit(smash: Smash, id: string): Smash {
  return { ...smash, bits: smash.bits.filter(({ piece }) => piece !== id) };
}

/** Every bit that names it goes too. */
export function removePiece(draft: Draft, id: string): void {
  const { parts, pieces, prefabs } = draft.project;
  const cleared = <Holder extends { smash?: Smash }>(holder: Holder): Holder =>
    holder.smash ? { ...holder, smash: withoutBit(holder.smash, id) } : holder;
  for (const [key, part] of parts) draft.put('parts', key, cleared(part));
  for (const [key, piece] of pieces) draft.put('pieces', key, cleared(piece));
  for (const [key, prefab] of prefabs)
    draft.update('prefabs', key, { parts: prefab.parts.map(cleared) });
  draft.remove('pieces', id);
}
