import { centreOf } from '../../../geometry/bounds';
import { dot, length, subtract, type Vec3 } from '../../../geometry/vec3';
import { across, type SimLink, type SimPart } from '../../state/parts';
import { byIndex } from '../../state/simSolid';
import { sectionOf } from '../loads/section';
import { isSound } from '../structure/support';
import { depthOf } from './floor';

/** Metres. A part that lies wholly this low is a footing, and one that reaches this low a leg. */
const FOOTING_HEIGHT = 0.6;
const LEG_CLEARANCE = 0.3;

/** Of two holders about as near, a part goes with the one farther from the damage. */
const AWAY_PREFERENCE = 0.05;

/** Where a leg meets the ground or a footing. */
export interface Foot {
  readonly leg: SimPart;
  readonly point: Vec3;
}

/** A compromised building as bodies that can fold. */
export interface Skeleton {
  /** Each is a frame part with the panels and fittings nearest it, by index. */
  readonly bodies: readonly (readonly SimPart[])[];
  readonly hinges: readonly SimLink[];
  readonly feet: readonly Foot[];
}

/** Footings and grounded fittings stay where they are while the rest comes down on them. */
function staysPut(part: SimPart): boolean {
  const { min, max } = part.bounds;
  if (part.role === 'fitting') return part.authored.grounded;
  if (!part.authored.grounded) return max[1] - min[1] - depthOf(part) < FOOTING_HEIGHT;
  const [width, height, depth] = subtract(max, min);
  return height < Math.max(FOOTING_HEIGHT, Math.min(width, depth));
}

function footOf(leg: SimPart): Foot | null {
  if (leg.role === 'fitting' || staysPut(leg)) return null;
  const [x, , z] = centreOf(leg.bounds);
  const bottom = leg.bounds.min[1];
  if (leg.authored.grounded || -depthOf(leg) < LEG_CLEARANCE) {
    return { leg, point: [x, bottom, z] };
  }
  const seat = leg.links.find(
    (link) => isSound(link) && link.type !== 'WEAK' && staysPut(across(link, leg)),
  );
  return seat ? { leg, point: sectionOf(seat).centre } : null;
}

/** Hands each part that has no carrier to that of its nearest neighbour, a ring at a time. */
function spread(carriers: Map<SimPart, SimPart>, parts: readonly SimPart[], side: Vec3): void {
  for (let left = parts.filter((part) => !carriers.has(part)); ;) {
    const ring = left.flatMap((part) => {
      const holders = part.links
        .filter((link) => !link.broken && (link.type !== 'WEAK' || part.role === 'fitting'))
        .map((link) => across(link, part))
        .filter((holder) => carriers.has(holder));
      if (holders.length === 0) return [];
      const gapTo = (holder: SimPart): number => {
        const offset = subtract(holder.position, part.position);
        return length(offset) + AWAY_PREFERENCE * dot(offset, side);
      };
      return [[part, holders.reduce((a, b) => (gapTo(b) < gapTo(a) ? b : a))] as const];
    });
    if (ring.length === 0) return;
    for (const [part, holder] of ring) carriers.set(part, carriers.get(holder) ?? holder);
    left = left.filter((part) => !carriers.has(part));
  }
}

/** Every STRUCTURAL link between two bodies, and what SURFACE links it takes to join the rest. */
function hingesAmong(carriers: ReadonlyMap<SimPart, SimPart>): SimLink[] {
  const leaders = new Map<SimPart, SimPart>();
  const leaderOf = (part: SimPart): SimPart => {
    let leader = carriers.get(part) ?? part;
    for (let next = leaders.get(leader); next; next = leaders.get(leader)) leader = next;
    return leader;
  };
  const links = [...carriers.keys()]
    .sort(byIndex)
    .flatMap((part) => part.links.filter((link) => link.a === part && !link.broken))
    .filter(({ a, b }) => carriers.has(b) && carriers.get(a) !== carriers.get(b));
  return (['STRUCTURAL', 'SURFACE'] as const).flatMap((type) =>
    links.filter((link) => {
      if (link.type !== type) return false;
      const [a, b] = [leaderOf(link.a), leaderOf(link.b)];
      if (a !== b) leaders.set(b, a);
      return a !== b || type === 'STRUCTURAL';
    }),
  );
}

/** `side` points to the damage. */
export function skeletonOf(parts: readonly SimPart[], side: Vec3): Skeleton {
  const feet = parts.flatMap((part) => footOf(part) ?? []);
  const legs = feet.map(({ leg }) => leg);
  const carriers = new Map<SimPart, SimPart>();
  const carryThemselves = (those: readonly SimPart[]): void => {
    for (const part of those) if (!carriers.has(part)) carriers.set(part, part);
  };
  const moving = parts.filter((part) => part.role !== 'fitting' && !staysPut(part));
  // Ground-floor walls go with the posts beside them. Hung from a beam, they would prop it up.
  carryThemselves(legs.filter((part) => part.role === 'frame'));
  spread(carriers, legs, side);
  carryThemselves(legs);
  carryThemselves(moving.filter((part) => part.role === 'frame'));
  spread(carriers, moving, side);
  carryThemselves(moving);
  spread(
    carriers,
    parts.filter((part) => !staysPut(part)),
    side,
  );

  const bodies = new Map<SimPart, SimPart[]>();
  for (const part of parts) {
    const carrier = carriers.get(part);
    if (carrier) bodies.set(carrier, [...(bodies.get(carrier) ?? []), part]);
  }
  return {
    bodies: [...bodies.values()],
    hinges: hingesAmong(carriers),
    feet: feet.filter(({ leg }) => bodies.has(leg)),
  };
}
