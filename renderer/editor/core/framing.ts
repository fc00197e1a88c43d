import { unionOf } from '../../../shared/geometry/bounds';
import { boundsOfSolid } from '../../../shared/geometry/solid';
import { terrainOf } from '../../../shared/project/terrain';
import { framing } from '../state/camera';
import type { StagedPart } from '../state/stage';
import type { Editor } from './editor';

function frame(editor: Editor, parts: readonly StagedPart[]): void {
  if (parts.length > 0)
    editor.camera.setState((camera) =>
      framing(camera, unionOf(parts.map(({ solid }) => boundsOfSolid(solid)))),
    );
}

export function frameEverything(editor: Editor): void {
  const { sceneryBounds } = terrainOf(editor.project);
  if (sceneryBounds.length > 0)
    editor.camera.setState((camera) => framing(camera, unionOf(sceneryBounds)));
  frame(
    editor,
    [...editor.stage.all()].filter((staged) => editor.stage.isShown(staged)),
  );
}

/** The selected parts or links, or else the current building. */
export function frameSelection(editor: Editor): void {
  const { parts, links, building } = editor.selection.state;
  const ends = [...links]
    .flatMap((key) => editor.project.links.get(key) ?? [])
    .flatMap(({ a, b }) => [a, b]);
  const chosen = [...parts, ...ends].flatMap((id) => editor.stage.get(id) ?? []);
  frame(
    editor,
    chosen.length > 0
      ? chosen
      : [...editor.stage.all()].filter(({ part }) => part.buildingId === building),
  );
}
