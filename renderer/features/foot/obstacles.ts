import { boundsOfSolid, convexSolids } from '../../../shared/geometry/solid';
import { distance, type Vec3 } from '../../../shared/geometry/vec3';
import type { Obstacles } from '../../../shared/playtest/onFoot/body';
import { givesWay } from '../../../shared/playtest/onFoot/givesWay';
import { terrainOf } from '../../../shared/project/terrain';
import type { Editor } from '../../editor';

/** The terrain, and the parts within some metres as the stage has them, hidden or not. */
export function obstaclesAround(editor: Editor, centre: Vec3, metres: number): Obstacles {
  const solids = [];
  for (const { part, solid: whole, radius, state } of editor.stage.all()) {
    if (distance(whole.position, centre) > metres + radius) continue;
    if (state === 'destroyed' || givesWay(part)) continue;
    for (const solid of convexSolids(whole)) solids.push({ solid, bounds: boundsOfSolid(solid) });
  }
  return { solids, terrain: terrainOf(editor.play.state.project ?? editor.project) };
}
