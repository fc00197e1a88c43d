import { compareIds } from '../../project/ids';
import type { Project } from '../../project/project';

const uses = new WeakMap<Project['parts'], ReadonlyMap<string, number>>();

/** How many parts are made of each material that is in use, in id order. */
export function partCountsByMaterial({ parts }: Project): ReadonlyMap<string, number> {
  let counts = uses.get(parts);
  if (!counts) {
    counts = new Map(
      [...parts.countBy((part) => part.material)].sort(([a], [b]) => compareIds(a, b)),
    );
    uses.set(parts, counts);
  }
  return counts;
}
