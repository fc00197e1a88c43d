import { boundsOfPoints, expand } from '../../../../shared/geometry/bounds';
import { normalize, type Vec3 } from '../../../../shared/geometry/vec3';
import type { Action } from '../../../../shared/project/schema';
import { usePlay } from '../../../play/playStore';
import { useCamera } from '../../../stores/view';
import { framing } from '../../../viewport/camera/camera';
import { pickSurface } from '../../../viewport/picking';
import { stage } from '../../../viewport/stage';
import { chosenScenario } from './scenarioEdits';

/** Metres round a scenario's actions that are brought into view with them. */
const SURROUNDINGS = 7;
/** Degrees: steep enough to see into a street. */
const OVER_THE_ROOFS = -38;
/** The camera stays where it is, unless it is this many times too far away. */
const TOO_FAR = 2;

/** Where an action takes effect; null if that is nowhere in particular. */
export function placeOf(action: Action): Vec3 | null {
  if (action.type === 'viewpoint') return null;
  if ('position' in action) return action.position;
  if ('path' in action) return action.path[0];
  if ('part' in action) return stage.get(action.part)?.part.position ?? null;
  if (!('origin' in action)) return null;
  const { origin, direction } = action;
  return pickSurface({ origin, direction: normalize(direction) })?.point ?? origin;
}

/** In a town, choosing a scenario brings the camera to where it happens. */
export function followChosenScenario(): void {
  usePlay.subscribe(({ scenarioId }, previous) => {
    if (scenarioId === previous.scenarioId) return;
    const places = (chosenScenario()?.actions ?? []).map(placeOf).filter((place) => place !== null);
    if (places.length === 0) return;
    const camera = useCamera.getState();
    const near = framing(
      { ...camera, pitch: OVER_THE_ROOFS },
      expand(boundsOfPoints(places), SURROUNDINGS),
    );
    if (camera.distance > TOO_FAR * near.distance) useCamera.setState(near);
  });
}
