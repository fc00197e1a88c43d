import { updateParts } from '../../../shared/authoring/edits/parts';
import { centreOf, expand, unionOf } from '../../../shared/geometry/bounds';
import { toEuler } from '../../../shared/geometry/quat';
import { boundsOf } from '../../../shared/geometry/solid';
import { add, mapVec3, type Vec3 } from '../../../shared/geometry/vec3';
import type { Part } from '../../../shared/project/schema';
import { LIMITS } from '../../../shared/project/schema/limits';
import { terrainOf } from '../../../shared/project/terrain';
import { isEditing, type Editor } from '../../editor';
import { countOf } from '../../ui';
import { ScratchWorld, viewportPhysics } from '../../viewport';

const MOST_STEPS = 900;
/** Metres around the selection within which other parts can catch it. */
const REACH = 6;

type Rest = Pick<Part, 'position' | 'rotation'>;

/** To a millimetre and a tenth of a degree, so that a crate that lands square is square. */
function roundedTo(perUnit: number, vector: Vec3): Vec3 {
  return mapVec3(vector, (value) => Math.round(value * perUnit) / perUnit + 0);
}

function* settling(
  scratch: ScratchWorld,
  parts: readonly Part[],
): Generator<number, Map<string, Rest>> {
  const bodies = parts.map((part) => scratch.add(part, true));
  for (let step = 0; step < MOST_STEPS && bodies.some((body) => !body.isSleeping()); step++) {
    scratch.world.step();
    yield step / MOST_STEPS;
  }
  return new Map(
    bodies.map((body, i) => {
      const [at, turn] = [body.translation(), body.rotation()];
      const position = roundedTo(1000, add([at.x, at.y, at.z], scratch.origin));
      return [
        parts[i].id,
        { position, rotation: roundedTo(10, toEuler([turn.x, turn.y, turn.z, turn.w])) },
      ];
    }),
  );
}

/** Lets each selected part fall among the rest, which stay put, and keeps where it comes to rest. */
export async function settleSelection(editor: Editor): Promise<void> {
  const { rapier } = await viewportPhysics(editor);
  const [project, parts] = [editor.project, editor.selection.selectedParts()];
  if (parts.length === 0) return;
  const falling = new Set(parts);
  const { min, max } = expand(unionOf(parts.map(boundsOf)), REACH);
  const scratch = new ScratchWorld(rapier, centreOf({ min, max }), terrainOf(project));
  try {
    const below = { min: [min[0], -LIMITS.coordinate, min[2]], max } as const;
    scratch.addScenery(below);
    for (const { part } of editor.stage.near(below))
      if (!falling.has(part)) scratch.add(part, false);
    const rests = await editor.work.run('Settling', settling(scratch, parts));
    if (!rests || project !== editor.project || !isEditing(editor)) return;
    editor.edit(`Settle ${countOf(parts.length, 'part')}`, (draft) =>
      updateParts(draft, rests.keys(), (part) => rests.get(part.id) ?? {}),
    );
  } finally {
    scratch.world.free();
  }
}
