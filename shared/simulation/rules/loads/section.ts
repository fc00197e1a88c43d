import { contactBetween, gapBetween, nearestPoints, type Contact } from '../../../geometry/contact';
import { areaAndCentre } from '../../../geometry/contactPatch';
import { solidOf } from '../../../geometry/solid';
import {
  addScaled,
  cross,
  mean,
  normalize,
  scale,
  subtract,
  UP,
  type Vec3,
} from '../../../geometry/vec3';
import type { ConnectionType, Gameplay, Part } from '../../../project/schema';
import type { SimLink } from '../../state/parts';

/** Metres within which a face counts as bearing on another. */
const BEARING_TOLERANCE = 0.02;
/** Metres. Parts that barely meet are taken to be fastened over this width, or their thickness. */
const FASTENING_WIDTH = 0.1;
/** Metres. A fitting is taken to have a bracket at least this wide, however slight it is. */
const BRACKET_WIDTH = 0.15;
const SHEAR_STIFFNESS_SHARE = 0.4;
const PASCALS_IN_MEGAPASCAL = 1e6;

/** For each square metre, relative to each other. WEAK springs only ever meet WEAK ones. */
const STIFFNESS: Record<ConnectionType, number> = { STRUCTURAL: 50, SURFACE: 1, WEAK: 1 };
const STRENGTH = {
  STRUCTURAL: 'structuralStrength',
  SURFACE: 'surfaceStrength',
  WEAK: 'weakStrength',
} as const satisfies Record<ConnectionType, keyof Gameplay>;

/** Pascals in tension or shear, at full health. */
export function strengthOf(
  { a, b, type }: Pick<SimLink, 'a' | 'b' | 'type'>,
  gameplay: Gameplay,
): number {
  const material = Math.min(a.material.strength, b.material.strength);
  return gameplay[STRENGTH[type]] * PASCALS_IN_MEGAPASCAL * material;
}

/** Where a link acts: the rectangle with the centre and second moments of the contact patch. */
export interface Section {
  readonly centre: Vec3;
  /** The normal from the first part to the second, then along the width, then along the depth. */
  readonly axes: readonly [Vec3, Vec3, Vec3];
  readonly width: number;
  readonly depth: number;
}

/** Across a gap, the patch is where the two parts face each other, if they do. */
function contactOf(a: Part, b: Part): Pick<Contact, 'normal' | 'patch' | 'area' | 'centre'> {
  const first = solidOf(a);
  const second = solidOf(b);
  const contact =
    contactBetween(first, second, BEARING_TOLERANCE) ??
    contactBetween(first, second, gapBetween(first, second) + BEARING_TOLERANCE);
  if (contact) return contact;
  const ends = nearestPoints(first, second);
  const normal = normalize(subtract(ends[1], ends[0]), UP);
  return { normal, patch: [], area: 0, centre: mean(ends) };
}

function longestEdge(patch: readonly Vec3[], normal: Vec3): Vec3 {
  let longest: Vec3 | undefined;
  let most = 1e-6;
  for (let i = 0; i < patch.length; i++) {
    const from = patch[i];
    const to = patch[(i + 1) % patch.length];
    const x = to[0] - from[0];
    const y = to[1] - from[1];
    const z = to[2] - from[2];
    const size = Math.sqrt(x * x + y * y + z * z);
    if (size <= most + 1e-6) continue;
    longest = [x, y, z];
    most = size;
  }
  return normalize(longest ?? cross(normal, Math.abs(normal[1]) < 0.9 ? UP : [1, 0, 0]));
}

/** Metres from `origin` to `point`, along a unit vector. */
function offsetAlong(axis: Vec3, origin: Vec3, point: Vec3): number {
  return (
    (point[0] - origin[0]) * axis[0] +
    (point[1] - origin[1]) * axis[1] +
    (point[2] - origin[2]) * axis[2]
  );
}

/** ∫u², ∫v² and ∫uv over a polygon, from its centre, and the greatest |u| in it. */
function spreadOf(
  patch: readonly Vec3[],
  centre: Vec3,
  u: Vec3,
  v: Vec3,
): Record<'uu' | 'vv' | 'uv' | 'reach', number> {
  let uu = 0;
  let vv = 0;
  let uv = 0;
  let reach = 0;
  for (let i = 0; i < patch.length; i++) {
    const next = patch[(i + 1) % patch.length];
    const u0 = offsetAlong(u, centre, patch[i]);
    const v0 = offsetAlong(v, centre, patch[i]);
    const u1 = offsetAlong(u, centre, next);
    const v1 = offsetAlong(v, centre, next);
    const twiceArea = Math.abs(u0 * v1 - u1 * v0);
    uu += (twiceArea * (u0 * u0 + u0 * u1 + u1 * u1)) / 12;
    vv += (twiceArea * (v0 * v0 + v0 * v1 + v1 * v1)) / 12;
    uv += (twiceArea * (2 * u0 * v0 + u0 * v1 + u1 * v0 + 2 * u1 * v1)) / 24;
    reach = Math.max(reach, Math.abs(u0));
  }
  return { uu, vv, uv, reach };
}

function thicknessOf({ size }: Part): number {
  return Math.min(size[0], size[1], size[2]);
}

function sectionBetween(a: Part, b: Part, type: ConnectionType): Section {
  const { normal, patch, area, centre } = contactOf(a, b);
  let along = longestEdge(patch, normal);
  const across = cross(normal, along);
  const { uu, vv, uv, reach } = spreadOf(patch, centre, along, across);
  let width = 2 * reach;
  let depth = 0;
  if (area > 0) {
    // Where a compound touches in several places, the patch is the outline of them all.
    const outlined = a.hulls || b.hulls ? areaAndCentre(patch).area || area : area;
    let principal = uu;
    if (Math.abs(uv) > 1e-6 * (uu + vv)) {
      principal = (uu + vv) / 2 + Math.sqrt(((uu - vv) * (uu - vv)) / 4 + uv * uv);
      along = normalize(addScaled(scale(along, uv), across, principal - uu));
    }
    width = Math.sqrt((12 * principal) / outlined);
    depth = Math.sqrt((12 * Math.max(0, uu + vv - principal)) / outlined) * (area / outlined);
  }
  const least =
    type === 'WEAK' ? BRACKET_WIDTH : Math.min(FASTENING_WIDTH, thicknessOf(a), thicknessOf(b));
  return {
    centre,
    axes: [normal, along, cross(normal, along)],
    width: Math.max(width, least),
    depth: Math.max(depth, least),
  };
}

const sections = new WeakMap<SimLink, Section>();

/** As built. */
export function sectionOf(link: SimLink): Section {
  let section = sections.get(link);
  if (!section) {
    section = sectionBetween(link.a.authored, link.b.authored, link.type);
    sections.set(link, section);
  }
  return section;
}

/** Along the section's three axes, then about them. */
export function stiffnessOf({ width, depth }: Section, type: ConnectionType): number[] {
  const axial = STIFFNESS[type] * width * depth;
  const shear = axial * SHEAR_STIFFNESS_SHARE;
  const aboutWidth = (depth * depth) / 12;
  const aboutDepth = (width * width) / 12;
  const twist = shear * (aboutWidth + aboutDepth);
  return [axial, shear, shear, twist, axial * aboutWidth, axial * aboutDepth];
}

/**
 * The worst stress in the section, as the pascals of tension that would be as harmful. `load` is the
 * force along its axes and the moment about them. `crushing` is the share of plain compression.
 */
export function stressIn(
  { width, depth }: Section,
  load: ArrayLike<number>,
  at: number,
  compressionFactor: number,
): { stress: number; crushing: number } {
  const area = width * depth;
  const pressure = load[at] / area;
  const bending = (6 * (Math.abs(load[at + 4]) / depth + Math.abs(load[at + 5]) / width)) / area;
  const sliding = Math.sqrt(load[at + 1] * load[at + 1] + load[at + 2] * load[at + 2]);
  const twisting = (6 * Math.abs(load[at + 3])) / Math.sqrt(width * width + depth * depth);
  const compression = (pressure + bending) / compressionFactor;
  const stress = Math.max(bending - pressure, compression, (sliding + twisting) / area);
  return { stress, crushing: stress > 0 ? pressure / compressionFactor / stress : 0 };
}
