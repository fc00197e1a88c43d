import { boundsOf } from '../../geometry/solid';
import type { Role } from '../../project/derived';
import type { ConnectionType, Part } from '../../project/schema';

const KINDS_OF_ROLE: Record<Role, readonly string[]> = {
  frame: ['post', 'beam', 'block', 'chimney'],
  panel: ['wall', 'floor', 'roof', 'stair', 'stringer'],
  fitting: [
    'door',
    'window',
    'railing',
    'sign',
    'lantern',
    'curtain',
    'furniture',
    'barrel',
    'trim',
    'jamb',
  ],
};
const ROLE_OF_KIND = new Map(
  Object.entries(KINDS_OF_ROLE).flatMap(([role, kinds]) =>
    kinds.map((kind) => [kind, role as Role]),
  ),
);

const FLIMSY_MATERIALS = ['glass', 'fabric', 'paper'];
/** Metres: a part shorter than this, or more slender than that, carries nothing. */
const SHORTEST_MEMBER = 0.4;
const NARROWEST_MEMBER = 0.06;
/** A sheet is at least this many times as wide as it is thick. */
const SHEET_RATIO = 4;

export function isKind(part: Pick<Part, 'kind'>, kind: string): boolean {
  return part.kind?.toLowerCase() === kind;
}

/** Whether its kind makes it part of a building's fabric. A block may as well be a loose rock. */
export function isStructure(part: Pick<Part, 'kind'>): boolean {
  const role = ROLE_OF_KIND.get(part.kind?.toLowerCase() ?? '');
  return role !== undefined && role !== 'fitting' && !isKind(part, 'block');
}

/** What a part is for, judged by its kind, or failing that by its material and proportions. */
export function suggestedRole(part: Pick<Part, 'kind' | 'material' | 'size' | 'grounded'>): Role {
  const byKind = ROLE_OF_KIND.get(part.kind?.toLowerCase() ?? '');
  if (byKind) return byKind;
  if (FLIMSY_MATERIALS.includes(part.material)) return 'fitting';
  const [thickness, width, length] = part.size.toSorted((a, b) => a - b);
  const isSlight = length < SHORTEST_MEMBER || width < NARROWEST_MEMBER;
  if (isSlight && !part.grounded) return 'fitting';
  return width >= SHEET_RATIO * thickness ? 'panel' : 'frame';
}

/** A chimney stands on its own masonry, and the timber beside it should not stand on the chimney. */
function isChimneyAgainstTimber(a: Part, b: Part): boolean {
  const kinds = [a, b].map((part) => part.kind?.toLowerCase());
  return kinds.includes('chimney') && (kinds.includes('post') || kinds.includes('beam'));
}

/** A grounded floor is the foundation of a post that stands on it. */
function isFoundedOn(post: Part, floor: Part): boolean {
  if (!isKind(post, 'post') || post.grounded || !isKind(floor, 'floor')) return false;
  return floor.grounded && boundsOf(post).min[1] > floor.position[1];
}

/** A link is as strong as the lesser of its two parts calls for. */
export function suggestedType(a: Part, b: Part): ConnectionType {
  const roles = [suggestedRole(a), suggestedRole(b)];
  if (roles.includes('fitting')) return 'WEAK';
  if (isFoundedOn(a, b) || isFoundedOn(b, a)) return 'STRUCTURAL';
  return roles.includes('panel') || isChimneyAgainstTimber(a, b) ? 'SURFACE' : 'STRUCTURAL';
}
