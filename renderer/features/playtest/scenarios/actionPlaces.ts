import { boundsOfPoints, expand } from '../../../../shared/geometry/bounds';
import { normalize, type Vec3 } from '../../../../shared/geometry/vec3';
import type { Action } from '../../../../shared/project/schema';
import { framing, type Editor } from '../../../editor';
import { pickSurface } from '../../../viewport';
import { chosenScenario } from './scenarioEdits';

/** Metres round a scenario's actions that are brought into view with them. */
const SURROUNDINGS = 7;
/** Degrees of pitch: steep enough to see over the roofs into a street. */
const OVER_THE_ROOFS = -38;
/** The camera stays where it is, unless it is this many times too far away. */
const TOO_FAR = 2;

/** Where an action takes effect; null if that is nowhere in particular. */
export function placeOf(editor: Editor, action: Action): Vec3 | null {
  if (action.type === 'viewpoint') return null;
  if ('position' in action) return action.position;
  if ('path' in action) return action.path[0];
  if ('part' in action) return editor.stage.get(action.part)?.part.position ?? null;
  if (!('origin' in action)) return null;
  const { origin, direction } = action;
  return pickSurface(editor, { origin, direction: normalize(direction) })?.point ?? origin;
}

/** In a town, choosing a scenario brings the camera to where it happens. */
export function followChosenScenario(editor: Editor): void {
  editor.play.subscribe(({ scenarioId }, previous) => {
    if (scenarioId === previous.scenarioId) return;
    const places = (chosenScenario(editor)?.actions ?? [])
      .map((action) => placeOf(editor, action))
      .filter((place) => place !== null);
    if (places.length === 0) return;
    const camera = editor.camera.state;
    const near = framing(
      { ...camera, pitch: OVER_THE_ROOFS },
      expand(boundsOfPoints(places), SURROUNDINGS),
    );
    if (camera.distance > TOO_FAR * near.distance) editor.camera.setState(near);
  });
}
