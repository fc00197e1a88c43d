import { contactBetween, gapBetween } from '../../geometry/contact';
import { boundsOf, raycast, solidOf } from '../../geometry/solid';
import { DOWN } from '../../geometry/vec3';
import type { Part } from '../../project/schema';
import { TOUCHING } from './bearing';
import { isKind, suggestedRole } from './suggestedType';

/** Metres. A post bears through a floor no thicker than this. */
export const THICKEST_FLOOR = 0.3;

/** A beam that another keeps off a post's top ends at the post's edge, and is fastened there. */
export function endsOverPost(beam: Part, post: Part): boolean {
  if (!isKind(beam, 'beam') || !isKind(post, 'post')) return false;
  if (Math.abs(boundsOf(beam).min[1] - boundsOf(post).max[1]) > TOUCHING) return false;
  return gapBetween(solidOf(beam), solidOf(post)) <= TOUCHING;
}

/** The frame among `nearby` that carries a post through the floor that it stands on. */
export function frameUnderFloor(post: Part, nearby: readonly Part[]): Part[] {
  if (!isKind(post, 'post') || post.grounded) return [];
  const foot = boundsOf(post).min[1];
  const floor = nearby.find((part) => {
    const hit = suggestedRole(part) === 'panel' && raycast(solidOf(part), post.position, DOWN);
    return hit && Math.abs(post.position[1] - hit.entry - foot) <= TOUCHING;
  });
  const underside = floor ? boundsOf(floor).min[1] : -Infinity;
  if (foot - underside > THICKEST_FLOOR) return [];
  const [x, y, z] = post.position;
  const lowered = solidOf({ ...post, position: [x, y - foot + underside, z] });
  return nearby.filter((part) => {
    if (part === post || suggestedRole(part) !== 'frame') return false;
    if (Math.abs(boundsOf(part).max[1] - underside) > TOUCHING) return false;
    return (contactBetween(solidOf(part), lowered, TOUCHING)?.area ?? 0) > 0;
  });
}
