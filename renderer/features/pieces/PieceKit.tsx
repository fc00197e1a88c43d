import { useMemo, type ReactElement } from 'react';
import { KIT_PIECES, PLACEABLE_PIECES } from '../../../shared/authoring/pieces/kitPieces';
import { KIT_RIGS } from '../../../shared/authoring/pieces/kitRigs';
import { IDENTITY } from '../../../shared/geometry/quat';
import { ZERO } from '../../../shared/geometry/vec3';
import { displayName } from '../../../shared/project/project';
import { partsOfPiece } from '../../../shared/simulation';
import { CommandButton, useEditor, useProject } from '../../editor';
import { KitButton, PrefabButton } from '../build';
import { placePiece } from './pieceEditor/placePiece';

const AT_ORIGIN = { position: ZERO, rotation: IDENTITY };

function PieceButton({ id, help }: { id: string; help: string }): ReactElement | null {
  const editor = useEditor();
  // Once the project has its own copy, that is the one that is placed.
  const piece = useProject(({ pieces }) => pieces.get(id)) ?? KIT_PIECES.get(id);
  const parts = useMemo(() => piece && partsOfPiece(piece, AT_ORIGIN, String), [piece]);
  if (!piece || !parts) return null;
  return (
    <KitButton
      title={displayName(piece)}
      help={`${help} Click in the viewport to place it.`}
      parts={parts}
      onClick={() => placePiece(editor, piece)}
    />
  );
}

export function PieceKit(): ReactElement {
  return (
    <section className="kit-group" aria-label="Pieces">
      <h3>Pieces</h3>
      {PLACEABLE_PIECES.map(({ id, help }) => (
        <PieceButton key={id} id={id} help={help} />
      ))}
      {KIT_RIGS.map(({ prefab, help }) => (
        <PrefabButton key={prefab.id} prefab={prefab} help={help} />
      ))}
      <CommandButton id="piece.edit" className="kit-entry">
        Edit
      </CommandButton>
    </section>
  );
}
