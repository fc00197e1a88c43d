import { KIT_PIECES } from '../../../../shared/authoring/pieces/kitPieces';
import { clipOfPiece } from '../../../../shared/authoring/pieces/pieceEdits';
import { displayName } from '../../../../shared/project/project';
import type { Piece } from '../../../../shared/project/schema';
import type { Editor } from '../../../editor';
import { beginStamping } from '../../build';

export function placePiece(editor: Editor, piece: Piece): void {
  const clip = clipOfPiece(piece, KIT_PIECES.merge(editor.project.pieces));
  beginStamping(editor, { label: `Place ${displayName(piece)}`, clip, repeats: true });
}
