import { updateParts } from '../../../shared/authoring/edits/parts';
import { centreOf, expand, unionOf } from '../../../shared/geometry/bounds';
import { toEuler } from '../../../shared/geometry/quat';
import { boundsOf } from '../../../shared/geometry/solid';
import { add, mapVec3, type Vec3 } from '../../../shared/geometry/vec3';
import type { Part } from '../../../shared/project/schema';
import { isEditing } from '../../play/playStore';
import { currentProject, edit } from '../../stores/document';
import { selectedParts } from '../../stores/selection';
import { withProgress } from '../../stores/work';
import { countOf } from '../../wording';
import { stage } from '../stage';
import { ScratchWorld } from './scratchWorld';
import { viewportPhysics } from './viewportPhysics';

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
  const bodies = parts.map((part) => scratch.add(part, true).body);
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
export async function settleSelection(): Promise<void> {
  const { rapier } = await viewportPhysics();
  const [project, parts] = [currentProject(), selectedParts()];
  if (parts.length === 0) return;
  const falling = new Set(parts);
  const { min, max } = expand(unionOf(parts.map(boundsOf)), REACH);
  const scratch = new ScratchWorld(rapier, centreOf({ min, max }));
  try {
    for (const { part } of stage.near({ min: [min[0], 0, min[2]], max }))
      if (!falling.has(part)) scratch.add(part, false);
    const rests = await withProgress('Settling', settling(scratch, parts));
    if (!rests || project !== currentProject() || !isEditing()) return;
    edit(`Settle ${countOf(parts.length, 'part')}`, (draft) =>
      updateParts(draft, rests.keys(), (part) => rests.get(part.id) ?? {}),
    );
  } finally {
    scratch.world.free();
  }
}
