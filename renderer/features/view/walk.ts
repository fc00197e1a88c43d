import { expand } from '../../../shared/geometry/bounds';
import { fromEuler, rotate } from '../../../shared/geometry/quat';
import { add, addScaled, distance, type Vec3 } from '../../../shared/geometry/vec3';
import type { Part } from '../../../shared/project/schema';
import { terrainOf } from '../../../shared/project/terrain';
import { GRAVITY } from '../../../shared/simulation';
import { eyeOf, forwardOf, type Editor, type Tool } from '../../editor';
import {
  followFlyKeys,
  lookedAround,
  ScratchWorld,
  viewportPhysics,
  xyz,
  type ViewportPhysics,
} from '../../viewport';

/** Metres, and metres a second. */
const PLAYER = { height: 1.8, eye: 1.65, radius: 0.28, step: 0.4, speed: 2.2 };
const FIELD_OF_VIEW = 70;
/** Metres. Parts become solid as the player comes this near, so a town costs nothing to enter. */
const SOLID_WITHIN = 4;
/** Metres. The walk starts at the camera, or this far from its target if that is nearer. */
const START_WITHIN = 12;

const walkTool: Tool = {
  hint: 'Walking. W A S D move, drag to look, Shift runs, Escape stops. Doors let you through.',
  press(start) {
    let last = start.at;
    return {
      move({ at }) {
        start.editor.camera.setState((camera) =>
          lookedAround(camera, at[0] - last[0], at[1] - last[1]),
        );
        last = at;
      },
    };
  },
};

export function isWalking(editor: Editor): boolean {
  return editor.tools.state.borrowed === walkTool;
}

/** Gives a function that moves the player for some seconds, and says where the eye then is. */
function walker(
  editor: Editor,
  rapier: ViewportPhysics['rapier'],
  scratch: ScratchWorld,
): (velocity: Vec3, seconds: number) => Vec3 {
  const { world, origin } = scratch;
  const body = world.createCollider(
    rapier.ColliderDesc.capsule(PLAYER.height / 2 - PLAYER.radius, PLAYER.radius),
  );
  const controller = world.createCharacterController(0.01);
  controller.enableAutostep(PLAYER.step, 0.1, false);
  controller.enableSnapToGround(PLAYER.step);
  controller.setMaxSlopeClimbAngle(Math.PI / 3.2);
  const solid = new Set<Part>();
  let centre: Vec3 = [0, 0, 0];
  let fallSpeed = 0;

  return (velocity, seconds) => {
    const here = add(origin, centre);
    const around = expand({ min: here, max: here }, SOLID_WITHIN);
    scratch.addScenery(around);
    for (const { part } of editor.stage.near(around)) {
      if (!solid.has(part) && part.kind !== 'door' && part.material !== 'fabric')
        scratch.add(part, false);
      solid.add(part);
    }
    body.setTranslation(xyz(centre));
    world.step();
    fallSpeed = controller.computedGrounded() ? 0 : fallSpeed + GRAVITY * seconds;
    controller.computeColliderMovement(
      body,
      xyz([velocity[0] * seconds, -fallSpeed * seconds, velocity[2] * seconds]),
    );
    const moved = controller.computedMovement();
    centre = add(centre, [moved.x, moved.y, moved.z]);
    return add(add(origin, centre), [0, PLAYER.eye - PLAYER.height / 2, 0]);
  };
}

export async function toggleWalking(editor: Editor): Promise<void> {
  const { rapier } = await viewportPhysics(editor);
  if (isWalking(editor)) return editor.tools.borrow(null);
  const { width, height, ...before } = editor.camera.state;
  const [x, , z] = addScaled(
    before.target,
    rotate(fromEuler([0, before.yaw, 0]), [0, 0, 1]),
    Math.min(START_WITHIN, before.distance),
  );
  const terrain = terrainOf(editor.project);
  const feet = terrain.heightAt(x, z);
  if (feet === null) return editor.notify('There is nothing to stand on under the camera.');
  const scratch = new ScratchWorld(rapier, [x, feet + PLAYER.height / 2 + PLAYER.step, z], terrain);
  const walk = walker(editor, rapier, scratch);
  editor.camera.setState({
    pitch: 0,
    distance: 1,
    orthographic: false,
    fieldOfView: FIELD_OF_VIEW,
  });
  editor.tools.borrow(walkTool);

  const stopFollowing = followFlyKeys(([right, , back], seconds) => {
    const camera = editor.camera.state;
    const eye = walk(
      rotate(fromEuler([0, camera.yaw, 0]), [right * PLAYER.speed, 0, back * PLAYER.speed]),
      seconds,
    );
    if (distance(eye, eyeOf(camera)) > 1e-3)
      editor.camera.setState({ target: addScaled(eye, forwardOf(camera), camera.distance) });
  });
  const unsubscribe = editor.tools.subscribe(() => {
    if (isWalking(editor)) return;
    unsubscribe();
    stopFollowing();
    scratch.world.free();
    editor.camera.setState(before);
  });
}
