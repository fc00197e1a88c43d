import { KIT_PIECES } from '../../../shared/authoring/pieces/kitPieces';
import { clipOfPiece } from '../../../shared/authoring/pieces/pieceEdits';
import { displayName } from '../../../shared/project/project';
import type { Piece } from '../../../shared/project/schema';
import { currentProject } from '../../stores/document';
import { beginStamping } from '../build/stampTool';

export function placePiece(piece: Piece): void {
  const clip = clipOfPiece(piece, KIT_PIECES.merge(currentProject().pieces));
  beginStamping({ label: `Place ${displayName(piece)}`, clip, repeats: true });
}
