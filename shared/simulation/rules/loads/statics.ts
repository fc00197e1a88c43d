import { volumeAndCentroid, type Hull } from '../../../geometry/hull';
import { toWorld } from '../../../geometry/pose';
import { solidOf } from '../../../geometry/solid';
import { addScaled, cross, scale, subtract, ZERO, type Vec3 } from '../../../geometry/vec3';
import { GRAVITY } from '../../state/clock';
import type { Cause } from '../../state/events';
import { heldParts } from '../structure/linksModel';
import type { SimBuilding, SimLink, SimPart } from '../../state/parts';
import { sectionBetween, stiffnessOf, STRENGTH, stressIn, type Section } from './section';
import { SIX } from './solver/blockFactor';
import { Network } from './solver/network';
import { FIXED, type Spring } from './solver/spring';
import type { Work } from './solver/work';

/** A sound link bears at least this many times its load as built. */
export const SAFETY_FACTOR = 2;
/** Finding one contact patch, in multiply-adds. */
const SECTION_EFFORT = 20_000;

/** A smaller rise in stress is not blamed on the loss that came with it. */
const NOTICEABLE_RISE = 1.01;

const centroids = new WeakMap<Hull, Vec3>();

/** As built. */
function centreOfMass(part: SimPart): Vec3 {
  let centroid = centroids.get(part.hull);
  if (!centroid) centroids.set(part.hull, (centroid = volumeAndCentroid(part.hull).centroid));
  return toWorld(solidOf(part.authored), centroid);
}

/** What one link carries. */
export class LinkLoad {
  /** Pascals, at full health. */
  strength: number;
  /** How many times its own strength it was given, so that it stands as built. */
  reinforcement = 1;
  stress = 0;
  /** The share of the stress that is plain compression. */
  crushing = 0;
  /** The last loss that added to its stress. */
  strainedBy: Cause = null;
  private components: ArrayLike<number> = [0, 0, 0, 0, 0, 0];
  private at = 0;

  constructor(
    readonly link: SimLink,
    readonly section: Section,
  ) {
    const material = Math.min(link.a.material.strength, link.b.material.strength);
    this.strength = STRENGTH[link.type] * material;
  }

  /** Newtons that `a` exerts on `b`. */
  get force(): Vec3 {
    return this.inWorld(this.at);
  }

  /** Newton metres that `a` exerts on `b`, about the section's centre. */
  get moment(): Vec3 {
    return this.inWorld(this.at + 3);
  }

  /** The end with the smaller share of its health left; of equals, the lower. */
  get weakerEnd(): SimPart {
    const { a, b } = this.link;
    const lead = a.healthShare - b.healthShare || a.position[1] - b.position[1];
    return lead <= 0 ? a : b;
  }

  /** Above 1 it breaks. */
  get utilisation(): number {
    const health = Math.min(this.link.a.healthShare, this.link.b.healthShare);
    return health > 0 ? this.stress / (this.strength * health) : 0;
  }

  carry(components: ArrayLike<number>, at: number, cause: Cause): void {
    const { stress, crushing } = stressIn(this.section, components, at);
    if (stress > this.stress * NOTICEABLE_RISE) this.strainedBy = cause;
    this.components = components;
    this.at = at;
    this.stress = stress;
    this.crushing = crushing;
  }

  private inWorld(at: number): Vec3 {
    return this.section.axes.reduce(
      (sum, axis, i) => addScaled(sum, axis, this.components[at + i]),
      ZERO,
    );
  }
}

/** Parts that are solved together. Whatever else their links reach counts as fixed. */
interface Subsystem {
  readonly nodes: ReadonlyMap<SimPart, number>;
  readonly centres: readonly Vec3[];
  readonly loads: readonly LinkLoad[];
  readonly network: Network;
}

function* subsystemOf(
  parts: readonly SimPart[],
  candidates: readonly LinkLoad[],
): Work<Subsystem | null> {
  const nodes = new Map(parts.map((part, node) => [part, node]));
  const centres = parts.map(centreOfMass);
  const loads = candidates.filter(({ link }) => nodes.has(link.a) || nodes.has(link.b));
  const springs = loads.map(({ link, section }): Spring => {
    const [a, b] = [nodes.get(link.a) ?? FIXED, nodes.get(link.b) ?? FIXED];
    const [armA, armB] = [a, b].map((node) =>
      node === FIXED ? ZERO : subtract(section.centre, centres[node]),
    );
    return { a, b, armA, armB, axes: section.axes, stiffness: stiffnessOf(section, link.type) };
  });
  const network = yield* Network.of(parts.length, springs);
  return network && { nodes, centres, loads, network };
}

function weightsOf({ nodes }: Subsystem, held: ReadonlySet<SimPart>): Float64Array {
  const weights = new Float64Array(nodes.size * SIX);
  for (const [part, node] of nodes)
    if (held.has(part)) weights[node * SIX + 1] = -part.mass * GRAVITY;
  return weights;
}

/** Adds what a link exerts on either end that is in the subsystem. */
function hangOn({ nodes, centres }: Subsystem, weights: Float64Array, load: LinkLoad): void {
  for (const part of [load.link.a, load.link.b]) {
    const node = nodes.get(part);
    if (node === undefined) continue;
    const sign = part === load.link.b ? 1 : -1;
    const force = scale(load.force, sign);
    const arm = subtract(load.section.centre, centres[node]);
    const moment = addScaled(cross(arm, force), load.moment, sign);
    for (let i = 0; i < 3; i++) {
      weights[node * SIX + i] += force[i];
      weights[node * SIX + 3 + i] += moment[i];
    }
  }
}

/**
 * How one building's weight flows to the ground. Fittings are solved first, against a frame that
 * is taken as fixed, and then hung on it: so a WEAK link carries its fitting and nothing else.
 */
export class Statics {
  private constructor(
    private readonly building: SimBuilding,
    /** One for each link, in the order of their parts. */
    readonly loads: readonly LinkLoad[],
    private readonly fittings: Subsystem,
    private readonly fabric: Subsystem,
  ) {}

  /** Solves the building as built, whatever has happened to it. Null if it cannot be solved. */
  static *of(building: SimBuilding): Work<Statics | null> {
    const loads: LinkLoad[] = [];
    for (const part of building.parts) {
      for (const link of part.links) {
        if (link.a !== part) continue;
        loads.push(new LinkLoad(link, sectionBetween(link.a.authored, link.b.authored, link.type)));
        yield SECTION_EFFORT;
      }
    }
    const held = heldParts(building, 'as built');
    const free = building.parts.filter((part) => held.has(part) && !part.authored.grounded);
    const bearing = loads.filter(({ link }) => held.has(link.a) && held.has(link.b));
    const fittings = yield* subsystemOf(
      free.filter((part) => part.role === 'fitting'),
      bearing,
    );
    const fabric = yield* subsystemOf(
      free.filter((part) => part.role !== 'fitting'),
      bearing.filter(({ link }) => link.type !== 'WEAK'),
    );
    if (!fittings || !fabric) return null;

    const statics = new Statics(building, loads, fittings, fabric);
    if (!(yield* statics.solve(held, () => true, null))) return null;
    for (const load of loads) {
      load.reinforcement = Math.max(1, (SAFETY_FACTOR * load.stress) / load.strength);
      load.strength *= load.reinforcement;
    }
    return statics;
  }

  /** Solves for what stands at the moment that the work starts. */
  *update(): Work {
    const held = heldParts(this.building, 'now');
    const isActive = (link: SimLink): boolean =>
      !link.broken && held.has(link.a) && held.has(link.b);
    yield* this.solve(held, isActive, this.building.lastChange);
  }

  private *solve(
    held: ReadonlySet<SimPart>,
    isActive: (link: SimLink) => boolean,
    cause: Cause,
  ): Work<boolean> {
    const { fittings, fabric } = this;
    const [hanging, bearing] = [fittings, fabric].map(({ loads }) => {
      const active = new Uint8Array(loads.length);
      loads.forEach(({ link }, i) => (active[i] = Number(isActive(link))));
      return active;
    });
    const hung = yield* this.solveSubsystem(fittings, weightsOf(fittings, held), hanging, cause);
    const weights = weightsOf(fabric, held);
    fittings.loads.forEach((load, i) => {
      if (hanging[i]) hangOn(fabric, weights, load);
    });
    return (yield* this.solveSubsystem(fabric, weights, bearing, cause)) && hung;
  }

  private *solveSubsystem(
    subsystem: Subsystem,
    weights: Float64Array,
    active: Uint8Array,
    cause: Cause,
  ): Work<boolean> {
    const solved = yield* subsystem.network.solve(weights, active);
    const forces = solved ?? new Float64Array(active.length * SIX);
    subsystem.loads.forEach((load, i) => {
      if (!active[i]) forces.fill(0, i * SIX, (i + 1) * SIX);
      load.carry(forces, i * SIX, cause);
    });
    return solved !== null;
  }
}
