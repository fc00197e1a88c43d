import { MousePointerClick, PackagePlus, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { bitLoops } from '../../../../shared/authoring/checks/bitLoops';
import { KIT_PIECES } from '../../../../shared/authoring/pieces/kitPieces';
import { addPiece, removePiece } from '../../../../shared/authoring/pieces/pieceEdits';
import type { Draft } from '../../../../shared/project/edit';
import { sortedById } from '../../../../shared/project/ids';
import { displayName } from '../../../../shared/project/project';
import { useEditor, useProject, type Editor } from '../../../editor';
import { IconButton } from '../../../ui';
import { EditingDialog } from '../fields/EditingDialog';
import { PieceBench } from './PieceBench';
import { PieceForm } from './PieceForm';
import { placePiece } from './placePiece';

function PieceEditor({ first, close }: { first?: string; close: () => void }): ReactElement {
  const editor = useEditor();
  const project = useProject((whole) => whole);
  const [chosen, setChosen] = useState({ id: first, fixture: 0 });
  const pieces = sortedById(project.pieces.values());
  const piece = project.pieces.get(chosen.id ?? '') ?? pieces.at(0);
  const fixture = Math.min(chosen.fixture, (piece?.fixtures.length ?? 1) - 1);
  const choose = (id: string | undefined): void => setChosen({ id, fixture: 0 });
  const missing = KIT_PIECES.filter((_, id) => !project.pieces.has(id));
  const note =
    bitLoops(project).at(0)?.message ??
    'Placed parts keep the shape and values that they were placed with. Their bits follow these edits.';

  const addSelected = (draft: Draft): string => addPiece(draft, editor.selection.selectedParts());

  function addKitPieces(): void {
    editor.edit('Add the kit’s pieces', (draft) => {
      for (const [id, one] of missing) draft.put('pieces', id, one);
    });
  }

  return (
    <EditingDialog title="Piece editor" className="piece-editor" note={note} close={close}>
      <div className="piece-columns">
        <div className="piece-list">
          <div className="joint-row">
            <IconButton
              label="New piece"
              help="With parts selected, each of them becomes one of its fixtures."
              icon={Plus}
              onClick={() => choose(editor.edit('Add piece', addSelected))}
            />
            <IconButton
              label="Add the kit’s pieces"
              icon={PackagePlus}
              disabled={missing.size === 0}
              onClick={addKitPieces}
            />
            <IconButton
              label="Place this piece"
              icon={MousePointerClick}
              disabled={!piece}
              onClick={() => {
                close();
                if (piece) placePiece(editor, piece);
              }}
            />
            <IconButton
              label="Delete this piece"
              help="The bits that name it go too."
              icon={Trash2}
              disabled={!piece}
              onClick={() =>
                piece && editor.edit('Delete piece', (draft) => removePiece(draft, piece.id))
              }
            />
          </div>
          <div className="file-list">
            {pieces.map((one) => (
              <button
                key={one.id}
                className="quiet"
                aria-pressed={one === piece}
                onClick={() => choose(one.id)}
              >
                {displayName(one)}
              </button>
            ))}
          </div>
        </div>
        {piece ? (
          <>
            <PieceBench piece={piece} fixture={fixture} />
            <PieceForm
              key={piece.id}
              piece={piece}
              fixture={fixture}
              onChooseFixture={(index) => setChosen({ id: piece.id, fixture: index })}
              onEditPiece={choose}
            />
          </>
        ) : (
          <p className="empty">
            This project has no pieces yet. Make a new one, or add the kit’s crate, barrel and
            bottle, with the buttons on the left.
          </p>
        )}
      </div>
    </EditingDialog>
  );
}

export function openPieceEditor(editor: Editor, id?: string): void {
  void editor.dialogs.show((close) => <PieceEditor first={id} close={() => close(null)} />);
}
