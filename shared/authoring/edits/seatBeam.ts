import { expand, overlap } from '../../geometry/bounds';
import { rotate } from '../../geometry/quat';
import { boundsOf, raycast, solidOf } from '../../geometry/solid';
import { AXES, dot, scale, subtract, type Vec3 } from '../../geometry/vec3';
import { partsOf } from '../../project/derived';
import type { Draft } from '../../project/edit';
import { sortedById } from '../../project/ids';
import type { Part } from '../../project/schema';
import { bearOnEachOther, TOUCHING } from '../linking/bearing';
import { endsOverPost } from '../linking/frameBearing';
import { isKind } from '../linking/suggestedType';
import { pushFaces } from './transform';

/** Along the beam, from its middle toward the post. */
function toward(beam: Part, post: Part): Vec3 {
  const along = rotate(solidOf(beam).rotation, AXES[0]);
  return scale(along, Math.sign(dot(along, subtract(post.position, beam.position))));
}

/** Metres from the beam's middle to the post's near face and to its far one. */
function reachTo(beam: Part, post: Part): [number, number] | null {
  const [x, , z] = beam.position;
  const hit = raycast(solidOf(post), [x, post.position[1], z], toward(beam, post));
  return hit && [hit.entry, hit.exit];
}

/**
 * The last beam of a ring finds the tops of both its posts taken. It takes one over from a beam that
 * has another post to lie on, so that every beam bears on one.
 */
export function seatBeam(draft: Draft, id: string): void {
  const beam = draft.project.parts.get(id);
  if (!beam || !isKind(beam, 'beam')) return;
  const parts = sortedById(partsOf(draft.project, beam.buildingId));
  const postsAt = (one: Part): Part[] =>
    parts.filter(
      (post) => overlap(expand(boundsOf(one), TOUCHING), boundsOf(post)) && endsOverPost(one, post),
    );
  const seatsOf = (one: Part): Part[] => postsAt(one).filter((post) => bearOnEachOther(one, post));
  if (seatsOf(beam).length > 0) return;
  for (const post of postsAt(beam)) {
    const holders = parts.filter((one) => endsOverPost(one, post) && bearOnEachOther(one, post));
    const [other] = holders;
    if (holders.length !== 1 || seatsOf(other).length < 2) continue;
    const [ours, theirs] = [reachTo(beam, post), reachTo(other, post)];
    // A beam that runs on past the post cannot be cut back from it.
    if (!ours || !theirs || other.size[0] / 2 > theirs[1] + TOUCHING) continue;
    pushFaces(draft, [other.id], toward(other, post), theirs[0] - other.size[0] / 2);
    pushFaces(draft, [id], toward(beam, post), ours[1] - beam.size[0] / 2);
    return;
  }
}
