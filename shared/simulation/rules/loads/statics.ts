import { volumeAndCentroid, type Hull } from '../../../geometry/hull';
import { toWorld } from '../../../geometry/pose';
import { solidOf } from '../../../geometry/solid';
import { add, cross, scale, subtract, ZERO, type Vec3 } from '../../../geometry/vec3';
import type { Gameplay } from '../../../project/schema';
import { GRAVITY } from '../../state/clock';
import type { Cause } from '../../state/events';
import { heldParts, isSound } from '../structure/support';
import type { SimBuilding, SimLink, SimPart } from '../../state/parts';
import { LinkLoad } from './linkLoad';
import { stiffnessOf } from './section';
import { SIX } from './solver/blockFactor';
import { Network } from './solver/network';
import { FIXED, type Spring } from './solver/spring';

const centroids = new WeakMap<Hull, Vec3>();

/** As built. */
function centreOfMass(part: SimPart): Vec3 {
  let centroid = centroids.get(part.hull);
  if (!centroid) centroids.set(part.hull, (centroid = volumeAndCentroid(part.hull).centroid));
  return toWorld(solidOf(part.authored), centroid);
}

/** Something that presses on a part, besides the building's own weight. */
export interface AppliedLoad {
  readonly part: SimPart;
  readonly point: Vec3;
  /** Newtons. */
  readonly force: Vec3;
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
  const network = Network.of(parts.length, springs);
  return network && { nodes, centres, loads, network };
}

/** Does nothing for a part that is not in the subsystem. */
function press(
  { nodes, centres }: Subsystem,
  weights: Float64Array,
  { part, point, force }: Omit<AppliedLoad, 'cause'>,
  torque = ZERO,
): void {
  const node = nodes.get(part);
  if (node === undefined) return;
  const moment = add(cross(subtract(point, centres[node]), force), torque);
  for (let i = 0; i < 3; i++) {
    weights[node * SIX + i] += force[i];
    weights[node * SIX + 3 + i] += moment[i];
  }
}

function weightsOf(
  subsystem: Subsystem,
  held: ReadonlySet<SimPart>,
  applied: readonly AppliedLoad[],
): Float64Array {
  const weights = new Float64Array(subsystem.nodes.size * SIX);
  for (const [part, node] of subsystem.nodes) {
    if (held.has(part)) weights[node * SIX + 1] = -part.mass * GRAVITY;
  }
  for (const load of applied) if (held.has(load.part)) press(subsystem, weights, load);
  return weights;
}

/** Adds what a link exerts on either end that is in the subsystem. */
function hangOn(subsystem: Subsystem, weights: Float64Array, load: LinkLoad): void {
  for (const part of [load.link.a, load.link.b]) {
    const sign = part === load.link.b ? 1 : -1;
    const pull = { part, point: load.section.centre, force: scale(load.force, sign) };
    press(subsystem, weights, pull, scale(load.moment, sign));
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
  static of(building: SimBuilding, gameplay: Gameplay): Statics | null {
    const loads = building.parts.flatMap((part) =>
      part.links.filter((link) => link.a === part).map((link) => new LinkLoad(link, gameplay)),
    );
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
    if (!statics.solve(held, () => true, [], null)) return null;
    for (const load of loads) {
      load.reinforcement = Math.max(1, (gameplay.safetyFactor * load.stress) / load.strength);
      load.strength *= load.reinforcement;
    }
    return statics;
  }

  /** Solves for what stands now. `failed` links carry nothing, but go on showing what broke them. */
  update(applied: readonly AppliedLoad[], failed: ReadonlySet<SimLink>, cause: Cause): void {
    const holds = (link: SimLink): boolean => isSound(link) && !failed.has(link);
    const held = heldParts(this.building, holds);
    const isActive = (link: SimLink): boolean =>
      holds(link) && held.has(link.a) && held.has(link.b);
    this.solve(held, isActive, applied, cause, failed);
  }

  private solve(
    held: ReadonlySet<SimPart>,
    isActive: (link: SimLink) => boolean,
    applied: readonly AppliedLoad[],
    cause: Cause,
    failed?: ReadonlySet<SimLink>,
  ): boolean {
    const { fittings, fabric } = this;
    const solveFor = ({ loads, network }: Subsystem, weights: Float64Array): boolean => {
      const active = Uint8Array.from(loads, ({ link }) => Number(isActive(link)));
      const solved = network.solve(weights, active);
      const forces = solved ?? new Float64Array(active.length * SIX);
      loads.forEach((load, i) => {
        if (!active[i]) forces.fill(0, i * SIX, (i + 1) * SIX);
        if (!failed?.has(load.link)) load.carry(forces, i * SIX, cause);
      });
      return solved !== null;
    };
    const hung = solveFor(fittings, weightsOf(fittings, held, applied));
    const weights = weightsOf(fabric, held, applied);
    for (const load of fittings.loads) if (isActive(load.link)) hangOn(fabric, weights, load);
    return solveFor(fabric, weights) && hung;
  }
}
