import { create } from 'zustand';
import { addScaled, distance, mapVec3, type Vec3 } from '../../../shared/geometry/vec3';
import { clamp } from '../../../shared/geometry/exactMath';
import { LIMITS } from '../../../shared/project/schema/limits';
import { tickAt } from '../../../shared/simulation';
import { act, nextTick } from '../../play/playback';
import { usePlay } from '../../play/playStore';
import { useCamera } from '../../stores/view';
import { forwardOf } from '../../viewport/camera/camera';

/** The camera must move this many metres, and this many ticks pass, before another is recorded. */
const LEAST_MOVE = 2;
const LEAST_TICKS = tickAt(0.25);

export const useDistancePreview = create<{ on: boolean }>(() => ({ on: false }));

/** To the decimetre. An orthographic view counts as being as far back as its zoom suggests. */
function cameraPosition(): Vec3 {
  const camera = useCamera.getState();
  return mapVec3(addScaled(camera.target, forwardOf(camera), -camera.distance), (value) =>
    clamp(Math.round(value * 10) / 10, -LIMITS.coordinate, LIMITS.coordinate),
  );
}

function recordViewpoint(): void {
  const { phase, script } = usePlay.getState();
  if (!useDistancePreview.getState().on || phase !== 'running' || !script) return;
  const last = script.actions.findLast((action) => action.type === 'viewpoint');
  // This also leaves a replay alone until it has passed its last recorded viewpoint.
  if (last && nextTick() < tickAt(last.at) + LEAST_TICKS) return;
  const position = cameraPosition();
  if (!last || distance(last.position, position) >= LEAST_MOVE)
    act({ type: 'viewpoint', position });
}

/** While the preview is on, Play records the camera's moves as `viewpoint` actions. */
export function followCamera(): void {
  usePlay.subscribe(({ frame, phase }, previous) => {
    if (frame !== previous.frame || phase !== previous.phase) queueMicrotask(recordViewpoint);
  });
}
