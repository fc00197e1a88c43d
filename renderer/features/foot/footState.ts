import { aimOf, eyesOf, lastTickOf, type Stance } from '../../../shared/playtest/onFoot/route';
import { addScaled } from '../../../shared/geometry/vec3';
import type { Route } from '../../../shared/project/schema';
import { hookFor, isPlaying, projectState, type Camera, type Editor } from '../../editor';

const FIELD_OF_VIEW = 70;
/** Metres to the camera's target, around which shadows are drawn. */
const LOOKS_AHEAD = 10;

interface FootState {
  /** True while the camera is the player's eyes. */
  readonly firstPerson: boolean;
  /** The player at the moment shown; null in a run that has none. */
  readonly stance: Stance | null;
  readonly choking: boolean;
  /** Why the last thing that was tried could not be done, and the tick in which it was tried. */
  readonly refusal: { readonly text: string; readonly tick: number } | null;
}

export const footState = projectState<FootState>({
  firstPerson: false,
  stance: null,
  choking: false,
  refusal: null,
});
export const useFoot = hookFor(footState);

export function isFirstPerson(editor: Editor): boolean {
  return footState(editor).state.firstPerson;
}

/** Of the run that is being played. */
export function routeInPlay(editor: Editor): Route | undefined {
  return isPlaying(editor) ? editor.play.state.script?.route : undefined;
}

/** True while the route goes on beyond the moment shown, so that the player follows it. */
export function isRetracing(editor: Editor): boolean {
  const route = routeInPlay(editor);
  return route !== undefined && lastTickOf(route) > editor.play.nextTick();
}

export function throughEyes(stance: Stance): Omit<Camera, 'width' | 'height'> {
  return {
    target: addScaled(eyesOf(stance), aimOf(stance), LOOKS_AHEAD),
    yaw: stance.yaw,
    pitch: stance.pitch,
    distance: LOOKS_AHEAD,
    orthographic: false,
    fieldOfView: FIELD_OF_VIEW,
  };
}
