import { fromEuler, rotate } from '../../../shared/geometry/quat';
import { addScaled, ZERO } from '../../../shared/geometry/vec3';
import { clearPlaceNear, FELT_WITHIN } from '../../../shared/playtest/onFoot/body';
import { eyesOf, pointAt, type Stance } from '../../../shared/playtest/onFoot/route';
import { playerStarts } from '../../../shared/project/playerStart';
import type { Route } from '../../../shared/project/schema';
import { terrainOf } from '../../../shared/project/terrain';
import { isEditing, projectState, type Camera, type Editor, type Tool } from '../../editor';
import { chosenScript } from '../play';
import { footState, routeInPlay } from './footState';
import { handsOf, showEveryPart } from './hands';
import { obstaclesAround } from './obstacles';
import { walkerOf } from './walker';

/** Metres. With no marker the player starts under the camera, or this far from its target if that is nearer. */
const START_WITHIN = 12;
/** The free camera starts behind the player and above. */
const OVER_THE_SHOULDER = { pitch: -35, distance: 14 };

/** The camera from before the player's eyes took it, which Stop brings back. */
const leftCamera = projectState<{ camera: Camera | null }>({ camera: null });

/** Keeps a stray click in the free camera from planting a stick that no player could. */
const watchingTool: Tool = {
  hint: 'Free camera. The player waits, and the clock runs. Shift+V goes back to their eyes.',
  press: () => ({}),
};

function wantedStart(editor: Editor): Stance {
  const marker = playerStarts(editor.project).at(0);
  if (marker) return { position: marker.position, yaw: marker.facing, pitch: 0 };
  const { target, yaw, distance } = editor.camera.state;
  const back = rotate(fromEuler([0, yaw, 0]), [0, 0, 1]);
  const [x, , z] = addScaled(target, back, Math.min(START_WITHIN, distance));
  return { position: [x, terrainOf(editor.project).heightAt(x, z) ?? 0, z], yaw, pitch: 0 };
}

function newRoute(editor: Editor): Route {
  const wanted = wantedStart(editor);
  const obstacles = obstaclesAround(editor, wanted.position, FELT_WITHIN.searching);
  const position = clearPlaceNear(wanted.position, obstacles);
  const hasMarker = playerStarts(editor.project).length > 0;
  if (!position) {
    const where = hasMarker ? "near the player's marker" : 'under the camera';
    throw new Error(`There is nowhere to stand ${where}.`);
  }
  if (!hasMarker)
    editor.notify('You start under the camera. To start elsewhere, use Add player start.');
  return [pointAt(0, { ...wanted, position })];
}

function enterFirstPerson(editor: Editor): void {
  leftCamera(editor).setState(({ camera }) => ({ camera: camera ?? editor.camera.state }));
  if (editor.tools.state.borrowed === watchingTool) editor.tools.borrow(null);
  editor.tools.pointerLeave();
  showEveryPart(editor);
  footState(editor).setState({ firstPerson: true, refusal: null });
  walkerOf(editor).follow();
}

function leaveFirstPerson(editor: Editor): void {
  walkerOf(editor).steer(ZERO);
  handsOf(editor).drop();
  footState(editor).setState({ firstPerson: false });
}

function toFreeCamera(editor: Editor, stance: Stance): void {
  leaveFirstPerson(editor);
  const { fieldOfView } = leftCamera(editor).state.camera ?? editor.camera.state;
  editor.camera.setState({ ...OVER_THE_SHOULDER, target: eyesOf(stance), fieldOfView });
  editor.tools.borrow(watchingTool);
}

/** Starts Play on foot, puts a player into a run that has none, or switches between the two cameras. */
export function toggleOnFoot(editor: Editor): void {
  const { play } = editor;
  const { firstPerson, stance } = footState(editor).state;
  if (isEditing(editor)) {
    const script = chosenScript(editor);
    play.start(script.route ? script : { ...script, duration: null, route: newRoute(editor) });
  } else if (firstPerson && stance) return toFreeCamera(editor, stance);
  else if (!routeInPlay(editor)) {
    const [start] = newRoute(editor);
    const route = play.nextTick() > 0 ? [start, pointAt(play.nextTick(), start)] : [start];
    play.setState(({ script }) => ({ script: script && { ...script, route } }));
  }
  if (routeInPlay(editor)) enterFirstPerson(editor);
}

function endOfRun(editor: Editor): void {
  const { camera } = leftCamera(editor).state;
  if (!camera || routeInPlay(editor)) return;
  leaveFirstPerson(editor);
  leftCamera(editor).reset();
  editor.camera.setState(({ width, height }) => ({ ...camera, width, height }));
}

/** Keeps the player in step with Play. */
export function followPlay(editor: Editor): void {
  editor.play.subscribe(({ frame, phase, script }, previous) => {
    if (frame === previous.frame && phase === previous.phase) return;
    if (!script?.route && !footState(editor).state.stance) return;
    if (phase === 'starting' && previous.phase === 'editing') walkerOf(editor).datePlantings();
    walkerOf(editor).follow();
    if (phase !== 'editing') return;
    handsOf(editor).drop();
    // Replay stops one run and starts the next at once, and the player's eyes keep the camera.
    queueMicrotask(() => endOfRun(editor));
  });
}
