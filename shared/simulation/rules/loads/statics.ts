import { volumeAndCentroid, type Hull } from '../../../geometry/hull';
import { toWorld } from '../../../geometry/pose';
import { solidOf } from '../../../geometry/solid';
import { add, cross, scale, subtract, ZERO, type Vec3 } from '../../../geometry/vec3';
import type { Gameplay } from '../../../project/schema';
import { GRAVITY } from '../../state/clock';
import type { Cause } from '../../state/events';
import { heldParts, isSound } from '../structure/support';
import type { SimBuilding, SimLink, SimPart } from '../../state/parts';
import { inWorld, LinkLoad } from './linkLoad';
import { stiffnessOf } from './section';
import { SIX } from './solver/blockFactor';
import { Network } from './solver/network';
import { FIXED, type Spring } from './solver/spring';

const centroids = new WeakMap<Hull, Vec3>();

/** As built. */
export function centreOfMass(part: SimPart): Vec3 {
  let centroid = centroids.get(part.hull);
  if (!centroid) centroids.set(part.hull, (centroid = volumeAndCentroid(part.hull).centroid));
  return toWorld(solidOf(part.authored), centroid);
}

/** N at a point of a part, and N·m. */
export interface PointLoad {
  readonly part: SimPart;
  readonly point: Vec3;
  readonly force: Vec3;
  readonly torque?: Vec3;
}

/** The weight or the impact of a loose part, `by`. */
export interface AppliedLoad extends PointLoad {
  readonly by: SimPart;
  readonly cause: Cause;
}

/** Parts that are solved together. Whatever else their links reach counts as fixed. */
interface Subsystem {
  readonly nodes: ReadonlyMap<SimPart, number>;
  readonly centres: readonly Vec3[];
  readonly loads: readonly LinkLoad[];
  readonly network: Network;
}

function subsystemOf(parts: readonly SimPart[], candidates: readonly LinkLoad[]): Subsystem | null {
  const nodes = new Map<SimPart, number>();
  parts.forEach((part, node) => nodes.set(part, node));
  const centres = parts.map(centreOfMass);
  const loads: LinkLoad[] = [];
  const springs: Spring[] = [];
  for (const load of candidates) {
    const { link, section } = load;
    const a = nodes.get(link.a) ?? FIXED;
    const b = nodes.get(link.b) ?? FIXED;
    if (a === FIXED && b === FIXED) continue;
    const stiffness = stiffnessOf(section, link.type);
    loads.push(load);
    springs.push({ a, b, position: section.centre, axes: section.axes, stiffness });
  }
  const network = Network.of(centres, springs);
  return network && { nodes, centres, loads, network };
}

/** Does nothing for a part that is not in the subsystem. */
function press(
  { nodes, centres }: Subsystem,
  weights: Float64Array,
  { part, point, force, torque = ZERO }: PointLoad,
): void {
  const node = nodes.get(part);
  if (node === undefined) return;
  const moment = add(cross(subtract(point, centres[node]), force), torque);
  for (let i = 0; i < 3; i++) {
    weights[node * SIX + i] += force[i];
    weights[node * SIX + 3 + i] += moment[i];
  }
}

function weightsOn(
  subsystem: Subsystem,
  weighing: ReadonlySet<SimPart>,
  applied: readonly PointLoad[],
): Float64Array {
  const weights = new Float64Array(subsystem.nodes.size * SIX);
  for (const [part, node] of subsystem.nodes) {
    if (weighing.has(part)) weights[node * SIX + 1] = -part.mass * GRAVITY;
  }
  for (const load of applied) press(subsystem, weights, load);
  return weights;
}

/** What each link of a subsystem carries, six numbers a link; null if it cannot be solved. */
function forcesIn(
  subsystem: Subsystem,
  weights: Float64Array,
  active: ReadonlySet<LinkLoad>,
): Float64Array | null {
  const flags = new Uint8Array(subsystem.loads.length);
  subsystem.loads.forEach((load, i) => (flags[i] = active.has(load) ? 1 : 0));
  const forces = subsystem.network.solve(weights, flags);
  flags.forEach((flag, i) => flag || forces?.fill(0, i * SIX, (i + 1) * SIX));
  return forces;
}

/**
 * How one building's weight flows to the ground. Fittings are solved first, against a frame that
 * is taken as fixed, and then hung on it: so a WEAK link carries its fitting and nothing else.
 */
export class Statics {
  /** What each link that has gone carried last: N and N·m from its `a` on its `b`. */
  readonly released = new Map<LinkLoad, { force: Vec3; torque: Vec3 }>();
  private held: ReadonlySet<SimPart> = new Set();
  private active: ReadonlySet<LinkLoad> = new Set();

  private constructor(
    private readonly building: SimBuilding,
    /** One for each link, in the order of their parts. */
    readonly loads: readonly LinkLoad[],
    private readonly fittings: Subsystem,
    private readonly fabric: Subsystem,
  ) {}

  /** Solves the building as built, whatever has happened to it. Null if it cannot be solved. */
  static of(building: SimBuilding, gameplay: Gameplay): Statics | null {
    const loads: LinkLoad[] = [];
    for (const part of building.parts) {
      for (const link of part.links) if (link.a === part) loads.push(new LinkLoad(link, gameplay));
    }
    const held = heldParts(building, () => true);
    const free = building.parts.filter((part) => held.has(part) && !part.authored.grounded);
    const bearing = loads.filter(({ link }) => held.has(link.a) && held.has(link.b));
    const fittings = subsystemOf(
      free.filter((part) => part.role === 'fitting'),
      bearing,
    );
    const fabric = subsystemOf(
      free.filter((part) => part.role !== 'fitting'),
      bearing.filter(({ link }) => link.type !== 'WEAK'),
    );
    if (!fittings || !fabric) return null;

    const statics = new Statics(building, loads, fittings, fabric);
    if (!statics.solve(held, new Set(bearing), [])) return null;
    for (const load of loads) {
      load.reinforcement = Math.max(1, (gameplay.safetyFactor * load.stress) / load.strength);
      load.strength *= load.reinforcement;
    }
    return statics;
  }

  /** Solves for what stands now. `failed` links carry nothing, but go on showing what broke them. */
  update(applied: readonly PointLoad[] = [], failed: ReadonlySet<SimLink> = new Set()): void {
    const holds = (link: SimLink): boolean => isSound(link) && !failed.has(link);
    const held = heldParts(this.building, holds);
    const active = new Set<LinkLoad>();
    for (const load of this.active) {
      const { link } = load;
      if (holds(link) && held.has(link.a) && held.has(link.b)) active.add(load);
      else this.released.set(load, { force: load.force, torque: load.moment });
    }
    this.solve(held, active, applied, failed);
  }

  /** Gives the part of a link's present load that these alone would cause. */
  responseTo(applied: readonly PointLoad[]): (load: LinkLoad) => ArrayLike<number> {
    const { fittings, fabric, held, active } = this;
    const borne = applied.filter(({ part }) => held.has(part));
    const isOnFitting = borne.some(({ part }) => fittings.nodes.has(part));
    const hung = isOnFitting ? this.hangFittings(new Set(), borne) : null;
    const shareOf = fabric.network.responseTo(weightsOn(fabric, new Set(), borne));
    return (load) => {
      const [at, spring] = [fittings.loads.indexOf(load) * SIX, fabric.loads.indexOf(load)];
      if (hung && at >= 0) return hung.subarray(at, at + SIX);
      return spring >= 0 && active.has(load) ? shareOf(spring) : new Float64Array(SIX);
    };
  }

  private solve(
    held: ReadonlySet<SimPart>,
    active: ReadonlySet<LinkLoad>,
    applied: readonly PointLoad[],
    failed?: ReadonlySet<SimLink>,
  ): boolean {
    [this.held, this.active] = [held, active];
    const { fittings, fabric } = this;
    const borne = applied.filter(({ part }) => held.has(part));
    const solved = [
      { loads: fittings.loads, forces: this.hangFittings(held, borne) },
      { loads: fabric.loads, forces: forcesIn(fabric, weightsOn(fabric, held, borne), active) },
    ];
    for (const { loads, forces } of solved) {
      const carried = forces ?? new Float64Array(loads.length * SIX);
      loads.forEach((load, i) => failed?.has(load.link) || load.carry(carried, i * SIX));
    }
    return solved.every(({ forces }) => forces !== null);
  }

  /** Solves the fittings, and adds to `borne` what they put on the frame. */
  private hangFittings(weighing: ReadonlySet<SimPart>, borne: PointLoad[]): Float64Array | null {
    const { fittings, active } = this;
    const hung = forcesIn(fittings, weightsOn(fittings, weighing, borne), active);
    fittings.loads.forEach((load, i) => {
      if (!hung || !active.has(load)) return;
      const { link, section } = load;
      const force = inWorld(section, hung, i * SIX);
      const torque = inWorld(section, hung, i * SIX + 3);
      const point = section.centre;
      borne.push({ part: link.b, point, force, torque });
      borne.push({ part: link.a, point, force: scale(force, -1), torque: scale(torque, -1) });
    });
    return hung;
  }
}
