import { clamp } from '../../../shared/geometry/exactMath';
import { addScaled, distance, mapVec3, type Vec3 } from '../../../shared/geometry/vec3';
import { LIMITS } from '../../../shared/project/schema/limits';
import { tickAt } from '../../../shared/simulation';
import { forwardOf, projectState, type Editor } from '../../editor';

/** The camera must move this many metres, and this many ticks pass, before another is recorded. */
const LEAST_MOVE = 2;
const LEAST_TICKS = tickAt(0.25);

export const distancePreviewState = projectState<{ on: boolean }>({ on: false });

/** To the decimetre. An orthographic view counts as being as far back as its zoom suggests. */
function cameraPosition(editor: Editor): Vec3 {
  const camera = editor.camera.state;
  return mapVec3(addScaled(camera.target, forwardOf(camera), -camera.distance), (value) =>
    clamp(Math.round(value * 10) / 10, -LIMITS.coordinate, LIMITS.coordinate),
  );
}

function recordViewpoint(editor: Editor): void {
  const { phase, script } = editor.play.state;
  if (!distancePreviewState(editor).state.on || phase !== 'running' || !script) return;
  const last = script.actions.findLast((action) => action.type === 'viewpoint');
  // This also leaves a replay alone until it has passed its last recorded viewpoint.
  if (last && editor.play.nextTick() < tickAt(last.at) + LEAST_TICKS) return;
  const position = cameraPosition(editor);
  if (!last || distance(last.position, position) >= LEAST_MOVE)
    editor.play.act({ type: 'viewpoint', position });
}

/** While the preview is on, Play records the camera's moves as `viewpoint` actions. */
export function followCamera(editor: Editor): void {
  editor.play.subscribe(({ frame, phase }, previous) => {
    if (frame !== previous.frame || phase !== previous.phase)
      queueMicrotask(() => recordViewpoint(editor));
  });
}
