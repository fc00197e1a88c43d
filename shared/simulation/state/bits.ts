import { toWorld } from '../../geometry/pose';
import type { Project } from '../../project/project';
import type { PartFields } from '../../project/schema';
import type { Piece } from '../../project/schema/piece';
import { SimPart } from './parts';
import { fasteningsOf, partsOfPiece } from './expandPiece';

/** A part that a smash made during the run. It is hurt, burnt and destroyed as any other is. */
export class BitPart extends SimPart {
  /** The project's part that it came from, however many smashes ago. */
  readonly origin: SimPart;
  readonly depthLeft: number;

  constructor(
    index: number,
    fields: PartFields,
    parent: SimPart,
    readonly piece: Piece,
    /** Which of the piece's fixtures it is. */
    readonly fixture: number,
    project: Project,
  ) {
    const { buildingId } = parent.authored;
    super(index, { ...fields, buildingId, integrityCost: 0 }, parent.building, project);
    this.state = 'loose';
    this.movedBy = parent.destroyedBy;
    this.origin = parent instanceof BitPart ? parent.origin : parent;
    this.depthLeft = Math.min(depthLeftOf(parent) - 1, fields.smash?.depth ?? 0);
  }
}

/** How many more generations of bits may come of it. */
export function depthLeftOf(part: SimPart): number {
  return part instanceof BitPart ? part.depthLeft : (part.authored.smash?.depth ?? 0);
}

/** The parts that it becomes, named `id/1`, `id/2` and so on, with each bit's fixtures linked. */
export function bitsOf(parent: SimPart, project: Project, firstIndex: number): BitPart[] {
  let [count, index] = [0, firstIndex];
  const nextId = (): string => {
    let id: string;
    do id = `${parent.id}/${++count}`;
    while (project.parts.has(id));
    return id;
  };
  return (parent.authored.smash?.bits ?? []).flatMap((bit) => {
    const piece = project.pieces.get(bit.piece);
    if (!piece) return [];
    const pose = { position: toWorld(parent, bit.position), rotation: parent.rotation };
    const parts = partsOfPiece(piece, pose, nextId).map(
      (fields, fixture) => new BitPart(index++, fields, parent, piece, fixture, project),
    );
    for (const [a, b] of fasteningsOf(piece)) {
      const link = { a: parts[a], b: parts[b], type: 'WEAK' as const, broken: false };
      parts[a].links.push(link);
      parts[b].links.push(link);
    }
    return parts;
  });
}
