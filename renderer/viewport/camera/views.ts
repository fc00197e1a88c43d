import { unionOf } from '../../../shared/geometry/bounds';
import { boundsOfSolid } from '../../../shared/geometry/solid';
import { currentProject } from '../../stores/document';
import { useSelection } from '../../stores/selection';
import { useCamera, useView } from '../../stores/view';
import { stage, type StagedPart } from '../stage';
import { framing, HOME_CAMERA } from './camera';

function frame(parts: readonly StagedPart[]): void {
  if (parts.length > 0)
    useCamera.setState((camera) =>
      framing(camera, unionOf(parts.map(({ solid }) => boundsOfSolid(solid)))),
    );
}

export function frameEverything(): void {
  frame([...stage.all()].filter((staged) => stage.isShown(staged)));
}

/** The view that a project opens with. */
export function resetView(): void {
  useView.setState({ cutHeight: null, storey: null });
  useCamera.setState(({ width, height }) => ({ ...HOME_CAMERA, width, height }));
  frameEverything();
}

/** The selected parts or links, or else the current building. */
export function frameSelection(): void {
  const { parts, links, building } = useSelection.getState();
  const ends = [...links]
    .flatMap((key) => currentProject().links.get(key) ?? [])
    .flatMap(({ a, b }) => [a, b]);
  const chosen = [...parts, ...ends].flatMap((id) => stage.get(id) ?? []);
  frame(
    chosen.length > 0
      ? chosen
      : [...stage.all()].filter(({ part }) => part.buildingId === building),
  );
}
