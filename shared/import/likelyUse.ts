import { expand } from '../geometry/bounds';
import { boundsOf } from '../geometry/solid';
import { SpatialIndex } from '../geometry/spatialIndex';
import { fileNameOf } from '../project/filePaths';
import type { ModelUse } from '../project/schema';
import { modulesIn, type ModelContents } from './modelContents';

const SCENERY_WORDS = /terrain|landscape|scenery|gulch|canyon|cliff|mesa|hill|rocks/i;
/** Metres. A mesh that is this wide both ways is land. */
const WIDEST_PART = 30;
const FEWEST_PARTS = 3;

/** A building's meshes touch each other. A kit's lie apart, or all on one spot. */
export function likelyUse(file: string, contents: ModelContents): ModelUse {
  if (SCENERY_WORDS.test(fileNameOf(file))) return 'scenery';
  const { placements } = modulesIn(contents);
  if (placements.some(({ size }) => Math.min(size[0], size[2]) > WIDEST_PART)) return 'scenery';
  const all = placements.map((placement) => boundsOf({ ...placement, shape: 'box' }));
  const index = new SpatialIndex<number>();
  all.forEach((bounds, i) => index.set(i, bounds));
  const touching = all.filter((bounds) => index.query(expand(bounds, 0.05)).length > 1).length;
  const isPile =
    index.query(expand({ min: [0, 0, 0], max: [0, 0, 0] }, 0.05)).length > 0.8 * all.length;
  return all.length >= FEWEST_PARTS && touching > 0.7 * all.length && !isPile ? 'building' : 'kit';
}
