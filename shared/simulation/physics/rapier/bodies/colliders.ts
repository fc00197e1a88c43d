import {
  ActiveEvents,
  ColliderDesc,
  ConvexPolyhedron,
  Cuboid,
  ShapeType,
  type Collider,
  type RigidBody,
} from '@dimforge/rapier3d-deterministic-compat';
import { boundsOfPoints } from '../../../../geometry/bounds';
import type { OffsetHull } from '../../../../geometry/hull';
import type { Pose } from '../../../../geometry/pose';
import { fromAxisAngle, IDENTITY, inverse, rotate } from '../../../../geometry/quat';
import { add, mapVec3, multiply, UP, ZERO, type Vec3 } from '../../../../geometry/vec3';
import { TICKS_PER_SECOND } from '../../../state/clock';
import type { SimSolid } from '../../../state/simSolid';
import { SimPart } from '../../../state/parts';
import {
  FRICTION,
  GROUND_PLANE,
  GROUND_TILES,
  groups,
  LEAST_LOAD,
  LONERS,
  SOLIDS,
} from './contactRules';
import type { Engine } from './engine';
import { toRotation, toVector } from './rapierValues';

/** Metres taken off each face of a loose part, so that a snug fit does not hold it by friction. */
const CLEARANCE = 0.004;
/** The cosine of the tilt within which one of a part's own axes counts as its height. */
const UPRIGHT = 0.99;
/** Metres. The solver cannot keep anything thinner steady. */
const THINNEST = 0.01;
/** Kilograms. Anything lighter would overflow the engine's inverse inertia. */
const LIGHTEST = 0.001;
/** A contact is reported once it changes a part's speed by this much in a tick, in m/s. */
const REPORTED_SPEED_CHANGE = 0.5;
/** Or once it is this share of what would smash the part. */
const REPORTED_SMASH_SHARE = 0.1;
/** Metres. A thinner fragment collides as its box, which is cheaper and looks no different. */
const FLAT_DEBRIS = 0.08;
/** Metres. */
const TOUCHING = 0.01;

/** One solid's contact with another, or with the ground. */
export interface Touch<Solid> {
  /** Null for the ground. */
  readonly other: Solid | null;
  /** The upward part of the unit vector along which the other pushes. */
  readonly lift: number;
}

/**
 * Four square prisms, whose corners are those of a cylinder as it is drawn. The engine's own
 * cylinder rocks for ever on a board, and rolls for ever down the least slope.
 */
function sixteenSided(radius: number, height: number): ColliderDesc {
  const turns = [0, 22.5, 45, 67.5].map((degrees) => toRotation(fromAxisAngle(UP, degrees)));
  const halfSide = radius * Math.SQRT1_2;
  const prisms = turns.map(() => new Cuboid(halfSide, height / 2, halfSide));
  const centres = turns.map(() => toVector(ZERO));
  return ColliderDesc.compound(prisms, centres, turns);
}

/** Each is in the solid's own frame, in which the engine then gives the points of its contacts. */
function compoundOf(hulls: readonly OffsetHull[], clearance: Vec3): ColliderDesc {
  const shapes = hulls.map(({ hull, offset }) => {
    const { max: half } = boundsOfPoints(hull.vertices);
    const shrink = mapVec3(
      half,
      (reach, axis) => Math.max(THINNEST / 2, reach - clearance[axis]) / reach,
    );
    const points = hull.vertices.flatMap((vertex) => add(offset, multiply(vertex, shrink)));
    return new ConvexPolyhedron(new Float32Array(points));
  });
  return ColliderDesc.compound(
    shapes,
    shapes.map(() => toVector(ZERO)),
    shapes.map(() => toRotation(IDENTITY)),
  );
}

function shapeOf(solid: SimSolid, clearance: Vec3): ColliderDesc {
  if (solid.hull.compound) return compoundOf(solid.hull.compound, clearance);
  const size = mapVec3(solid.size, (extent, axis) =>
    Math.max(THINNEST, extent - 2 * clearance[axis]),
  );
  const debrisShape = Math.min(...size) < FLAT_DEBRIS ? 'box' : 'convex';
  const shape = solid instanceof SimPart ? solid.authored.shape : debrisShape;
  if (shape === 'cylinder' && size[0] === size[2]) {
    return sixteenSided(size[0] / 2, size[1]);
  }
  if (shape !== 'box') {
    const points = solid.hull.vertices.flatMap((vertex) =>
      mapVec3(vertex, (value, axis) => (value * size[axis]) / solid.size[axis]),
    );
    const hull = ColliderDesc.convexHull(new Float32Array(points));
    if (hull) return hull;
  }
  return ColliderDesc.cuboid(size[0] / 2, size[1] / 2, size[2] / 2);
}

/** A part that was built loose keeps its height, or a stack would start by dropping through the gaps. */
function clearanceOf(solid: SimSolid): Vec3 {
  if (!(solid instanceof SimPart)) return ZERO;
  const up = rotate(inverse(solid.rotation), UP);
  const builtLoose = solid.fellTick === null && !solid.standing;
  const [x, y, z] = mapVec3(up, (share) =>
    builtLoose && Math.abs(share) > UPRIGHT ? 0 : CLEARANCE,
  );
  // A cylinder has to stay round.
  return solid.authored.shape === 'cylinder' ? [Math.min(x, z), y, Math.min(x, z)] : [x, y, z];
}

function groupsOf(solid: SimSolid, shape: ShapeType, loner: boolean, meetsGround: boolean): number {
  const ground =
    shape === ShapeType.ConvexPolyhedron || solid.hull.compound ? GROUND_TILES : GROUND_PLANE;
  const meets = SOLIDS | (loner ? 0 : LONERS) | (meetsGround ? ground : 0);
  return groups(loner ? LONERS : SOLIDS, meets);
}

/** The newtons from which a contact is reported. The engine uses the lower threshold of a pair. */
function reportedForce(solid: SimSolid, moves: boolean): number {
  if (!(solid instanceof SimPart)) return Infinity;
  const { smash, grounded } = solid.authored;
  const smashing = (smash?.impulseThreshold ?? Infinity) * REPORTED_SMASH_SHARE;
  const jolting = moves || smash ? solid.mass * REPORTED_SPEED_CHANGE : Infinity;
  const loading = moves || grounded ? Infinity : LEAST_LOAD;
  return Math.min(Math.min(smashing, jolting) * TICKS_PER_SECOND, loading);
}

/** The engine's collider for each solid that has one. */
export class Colliders<Solid extends SimSolid> {
  private readonly bySolid = new Map<Solid, Collider>();
  private readonly byHandle = new Map<number, Solid>();

  constructor(
    private readonly engine: Engine,
    private readonly reportsForces: boolean,
  ) {}

  of(solid: Solid): Collider | undefined {
    return this.bySolid.get(solid);
  }

  /** Null for the ground. */
  solidOf(handle: number): Solid | null {
    return this.byHandle.get(handle) ?? null;
  }

  /** As of the latest step. Reading a contact is slow, so only those that are wanted are read. */
  touching(solid: Solid, isWanted: (other: Solid | null) => boolean = () => true): Touch<Solid>[] {
    const own = this.bySolid.get(solid)?.handle;
    if (own === undefined) return [];
    const { narrowPhase, bodies } = this.engine.world;
    const near: number[] = [];
    narrowPhase.contactPairsWith(own, (handle) => {
      if (isWanted(this.solidOf(handle))) near.push(handle);
    });
    const touches: Touch<Solid>[] = [];
    for (const handle of near) {
      narrowPhase.contactPair(own, handle, bodies, (manifold, flipped) => {
        for (let i = manifold.numContacts() - 1; i >= 0; i--) {
          if (manifold.contactDist(i) > TOUCHING) continue;
          const lift = manifold.normal().y * (flipped ? 1 : -1);
          touches.push({ other: this.solidOf(handle), lift });
          return;
        }
      });
    }
    return touches;
  }

  /** Where the solid now is. */
  addFixed(solid: Solid): void {
    const pose = { position: this.engine.toLocal(solid.position), rotation: solid.rotation };
    this.add(solid, ZERO, pose, false);
  }

  /** `pose` is in the body's frame. A `loner` does not collide with other loners. */
  addLoose(solid: Solid, pose: Pose, body: RigidBody, loner = false): void {
    this.add(solid, clearanceOf(solid), pose, loner, body);
  }

  setMeetsGround(solid: Solid, meets: boolean): void {
    const collider = this.bySolid.get(solid);
    collider?.setCollisionGroups(groupsOf(solid, collider.shapeType(), false, meets));
  }

  remove(solid: Solid): void {
    const collider = this.bySolid.get(solid);
    if (!collider) return;
    this.bySolid.delete(solid);
    this.byHandle.delete(collider.handle);
    this.engine.world.removeCollider(collider, true);
  }

  private add(solid: Solid, clearance: Vec3, pose: Pose, loner: boolean, body?: RigidBody): void {
    const description = shapeOf(solid, clearance)
      .setTranslation(...pose.position)
      .setRotation(toRotation(pose.rotation))
      .setMass(Math.max(LIGHTEST, solid.mass))
      .setFriction(FRICTION);
    const threshold = this.reportsForces ? reportedForce(solid, body !== undefined) : Infinity;
    description
      .setCollisionGroups(groupsOf(solid, description.shape.type, loner, true))
      .setContactForceEventThreshold(threshold);
    if (threshold < Infinity) description.setActiveEvents(ActiveEvents.CONTACT_FORCE_EVENTS);
    const collider = this.engine.world.createCollider(description, body);
    this.bySolid.set(solid, collider);
    this.byHandle.set(collider.handle, solid);
  }
}
