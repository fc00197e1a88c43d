import { boundsOfSolid, convexSolids } from '../../../shared/geometry/solid';
import { distance, type Vec3 } from '../../../shared/geometry/vec3';
import type { Obstacles } from '../../../shared/playtest/onFoot/body';
import { givesWay } from '../../../shared/playtest/onFoot/givesWay';
import { canOpen } from '../../../shared/project/derived';
import { terrainOf } from '../../../shared/project/terrain';
import type { Editor, StagedPart } from '../../editor';

/** Metres that the middle of a door has moved, at least, once it has swung. */
const AJAR = 0.05;

/** It is brushed past, since one of a pair may open into the middle of their doorway. */
function isOpen({ part, solid, state }: StagedPart): boolean {
  return state === 'standing' && canOpen(part) && distance(solid.position, part.position) > AJAR;
}

/** The terrain, and the parts within some metres as the stage has them, hidden or not. */
export function obstaclesAround(editor: Editor, centre: Vec3, metres: number): Obstacles {
  const solids = [];
  for (const staged of editor.stage.all()) {
    const { part, solid: whole, radius, state } = staged;
    if (distance(whole.position, centre) > metres + radius) continue;
    if (state === 'destroyed' || givesWay(part) || isOpen(staged)) continue;
    for (const solid of convexSolids(whole)) solids.push({ solid, bounds: boundsOfSolid(solid) });
  }
  return { solids, terrain: terrainOf(editor.play.state.project ?? editor.project) };
}
