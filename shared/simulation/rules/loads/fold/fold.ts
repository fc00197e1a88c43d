import { expand, overlap, unionOf, type Bounds } from '../../../../geometry/bounds';
import { gapBetween } from '../../../../geometry/contact';
import { solidOf } from '../../../../geometry/solid';
import { distance, type Vec3 } from '../../../../geometry/vec3';
import { GRAVITY, tickAt } from '../../../state/clock';
import type { Scene } from '../../../state/scene';
import { connectedGroups } from '../../../state/groups';
import { totalMass } from '../../structure/integrity';
import { floating, heldParts } from '../../structure/linksModel';
import { across, SimPart, type SimBuilding, type SimLink } from '../../../state/parts';
import type { Release, Strain } from '../../structure/supportModel';
import { Sway } from './sway';

/** Metres that a leg is driven down before it is crushed: as the lean starts, and as it ends. */
const FIRST_CRUSH_DEPTH = 0.6;
const LAST_CRUSH_DEPTH = 0.1;
/** Metres that it may lean into another building before it lets go; deeper, it would pass through. */
const BLOCKING_DEPTH = 0.004;
/** Metres around the building in which to look for others. */
const NEIGHBOURHOOD = 8;
const NEIGHBOUR_CHECK_TICKS = 3;
/** Metres: more than a leaning part moves from one check to the next. */
const NEARLY_TOUCHING = 1;
/** Seconds that the wreck is given to break up by itself, beyond the time of a free fall. */
const LANDING_SECONDS = 0.4;
/** A fallen section of this many parts, and this share of a storey tall, has not come down. */
const WHOLE_PARTS = 8;
const WHOLE_HEIGHT_SHARE = 0.7;

/**
 * A compromised building on its way down. It leans by a fixed schedule while its legs are crushed
 * from the damaged side back, and is then handed to the physics, already moving.
 */
export class Fold {
  private readonly sway: Sway;
  /** What each part moves with: itself, or for a fitting the part that it hangs from. */
  private readonly carriers = new Map<SimPart, SimPart>();
  /** The space in which its parts may soon meet another building. */
  private readonly nearNeighbours: readonly Bounds[];
  private tick = 0;
  private ticksToLand: number;
  private stage: 'starting' | 'leaning' | 'letting go' | 'down' = 'starting';

  /** `aimed` is false when the damage has no clear side. */
  constructor(
    private readonly building: SimBuilding,
    direction: Vec3,
    private readonly aimed: boolean,
    private readonly scene: Scene,
  ) {
    this.sway = new Sway(building, direction);
    for (const part of building.parts) {
      if (part.standing && (part.role !== 'fitting' || part.authored.grounded)) {
        this.carriers.set(part, part);
      }
    }
    for (const [holder, carrier] of this.carriers) {
      for (const link of holder.links) {
        const part = across(link, holder);
        if (!link.broken && part.standing && !this.carriers.has(part))
          this.carriers.set(part, carrier);
      }
    }
    const drop = Math.max(0, building.bounds.max[1]);
    this.ticksToLand = tickAt(Math.sqrt((2 * drop) / GRAVITY) + LANDING_SECONDS);
    const nearby = scene.solidsIn(expand(building.bounds, NEIGHBOURHOOD));
    const obstacles = nearby.filter((solid) => this.isObstacle(solid));
    const neighbours = new Set(obstacles.map((part) => part.building));
    this.nearNeighbours = [...neighbours].map(({ bounds }) => expand(bounds, NEARLY_TOUCHING));
  }

  strain(): Strain | null {
    if (this.stage === 'down') return this.land();
    if (this.stage === 'starting') return this.isUndermined() ? this.letGo(this.legs()) : {};
    const legs = this.legs();
    if (legs.length === 0 || this.isBlocked()) return this.letGo(legs);
    if (this.tick === this.sway.ticks) return this.letGo([]);

    const share = this.tick++ / this.sway.ticks;
    const depth = FIRST_CRUSH_DEPTH + (LAST_CRUSH_DEPTH - FIRST_CRUSH_DEPTH) * share;
    const moved = [...this.carriers]
      .filter(([part, carrier]) => part.standing && !this.staysPut(carrier))
      .map(([part, carrier]) => ({ part, pose: this.sway.poseOf(part, carrier, this.tick) }));
    return { moved, crushed: this.crush(legs.filter((leg) => this.sway.sinkingOf(leg) > depth)) };
  }

  judge(firstNewEvent: number): Release[] {
    const { building, sway, stage } = this;
    if (stage === 'starting' || stage === 'down') {
      if (stage === 'starting') this.stage = 'leaning';
      return floating(building, firstNewEvent);
    }
    const standing = building.parts.filter((part) => part.standing && part.health > 0);
    if (stage === 'leaning') {
      return standing.flatMap((part) => {
        const carrier = this.carriers.get(part);
        return carrier && !carrier.standing ? [{ part, cause: carrier.leftBy }] : [];
      });
    }
    this.stage = 'down';
    const allGrounded = building.parts.every((p) => p.authored.grounded || p.role === 'fitting');
    // With nothing to lean on and no side to go to, it drops straight.
    const drops = this.tick === 0 && !this.aimed;
    const lostSupport = new Map(
      this.tick === 0
        ? floating(building, firstNewEvent).map(({ part, cause }) => [part, cause])
        : [],
    );
    return standing.flatMap((part) => {
      const carrier = this.carriers.get(part) ?? part;
      const anchored = carrier.authored.grounded && carrier.standing && this.staysPut(carrier);
      if (anchored && (carrier.role === 'fitting' || (part.authored.grounded && !allGrounded)))
        return [];
      const cause = lostSupport.get(part) ?? building.compromisedBy;
      return [
        drops ? { part, cause } : { part, cause, motion: sway.finalMotionOf(carrier, this.tick) },
      ];
    });
  }

  private staysPut(carrier: SimPart): boolean {
    return carrier.role === 'fitting' || this.sway.tierOf(carrier) === 'footing';
  }

  private legs(): SimPart[] {
    return this.building.parts.filter(
      (part) =>
        part.standing &&
        part.health > 0 &&
        part.role !== 'fitting' &&
        this.sway.tierOf(part) === 'leg',
    );
  }

  /** Whether most of it has lost its way to the ground, and so has nothing to lean on. */
  private isUndermined(): boolean {
    const held = heldParts(this.building, 'now');
    const carried = this.building.parts.filter((part) => part.standing && !part.authored.grounded);
    return totalMass(carried.filter((part) => !held.has(part))) > totalMass(carried) / 2;
  }

  private crush(legs: readonly SimPart[]): Strain['crushed'] {
    return legs.map((part) => ({ part, cause: this.building.compromisedBy }));
  }

  /** Legs that have not racked far would prop it up, so those given are crushed. */
  private letGo(uprightLegs: readonly SimPart[]): Strain {
    this.stage = 'letting go';
    const crushed = new Set(uprightLegs);
    const stays = (part: SimPart): boolean =>
      part.standing && part.health > 0 && !crushed.has(part);
    const hinges = (link: SimLink): boolean => {
      const [a, b] = [link.a, link.b].map((part) => this.carriers.get(part) ?? part);
      const tier = this.sway.tierOf(a);
      return a !== b && (tier === 'leg' || tier !== this.sway.tierOf(b));
    };
    const broken = this.building.parts
      .flatMap((part) => part.links.filter((link) => link.a === part && !link.broken))
      .filter((link) => stays(link.a) && stays(link.b) && hinges(link))
      .map((link) => ({ link, cause: this.building.compromisedBy }));
    return { broken, crushed: this.crush(uprightLegs) };
  }

  /** A storey that landed softly, as on a bed of debris, would otherwise stay whole and upright. */
  private land(): Strain | null {
    if (--this.ticksToLand < 0) return null;
    if (this.ticksToLand > 0) return {};
    const fallen = this.building.parts.filter(
      (part) => part.state === 'loose' && part.role !== 'fitting',
    );
    const whole = connectedGroups(fallen).filter((group) => {
      const { min, max } = unionOf(group.map((part) => part.bounds));
      return group.length >= WHOLE_PARTS && max[1] - min[1] > WHOLE_HEIGHT_SHARE * this.sway.storey;
    });
    return { torn: whole.map(([part]) => ({ part, cause: part.leftBy })) };
  }

  private isObstacle(solid: unknown): solid is SimPart {
    if (!(solid instanceof SimPart) || !solid.standing || solid.role === 'fitting') return false;
    return solid.building !== this.building && !solid.building.compromised;
  }

  /** Whether its upper parts are about to run into another building, which physics must settle. */
  private isBlocked(): boolean {
    if (this.tick % NEIGHBOUR_CHECK_TICKS !== 0) return false;
    return this.building.parts.some((part) => {
      if (!part.standing || part.role === 'fitting') return false;
      if (!this.nearNeighbours.some((bounds) => overlap(bounds, part.bounds))) return false;
      if (this.sway.tierOf(part) !== 'upper') return false;
      const pose = this.sway.poseOf(part, part, this.tick + NEIGHBOUR_CHECK_TICKS);
      const ahead = { ...pose, hull: part.hull };
      const reach = expand(part.bounds, distance(pose.position, part.position) * 2);
      return this.scene.solidsIn(reach).some((other) => {
        if (!this.isObstacle(other)) return false;
        const asBuilt = Math.min(0, gapBetween(solidOf(part.authored), other));
        return gapBetween(ahead, other) < asBuilt - BLOCKING_DEPTH;
      });
    });
  }
}
