import { unionOf, type Bounds } from '../../geometry/bounds';
import { solidOf } from '../../geometry/solid';
import { FLAT_GROUND, type Terrain } from '../../geometry/terrain';
import { ZERO, type Vec3 } from '../../geometry/vec3';
import { integrityCostOf, massOf, resourceIdOf, roleOf, type Role } from '../../project/derived';
import type { Project } from '../../project/project';
import type {
  Building,
  ConnectionType,
  DamageSource,
  Material,
  Part,
  PartState,
} from '../../project/schema';
import type { Cause, DamageKind, IntegrityLoss } from './events';
import { AT_REST } from './motion';
import { SimSolid } from './simSolid';

/** What harmed a part. */
export interface Hit {
  readonly kind: DamageKind;
  readonly cause: Cause;
  /** A unit vector along which it pushes, or zero. */
  readonly direction: Vec3;
  /** In an impact, the other part; null for the ground. */
  readonly by?: SimPart | null;
}

/** Damage that has been judged, and is yet to be dealt. */
export interface Harm {
  readonly part: SimPart;
  /** Before the material's multiplier. */
  readonly amount: number;
  readonly hit: Hit;
  /** In N·s. It throws the part if that is loose by the end of the tick. */
  readonly push?: { readonly impulse: Vec3; readonly point: Vec3 };
}

/** `a` has the lower index. */
export interface SimLink {
  readonly a: SimPart;
  readonly b: SimPart;
  readonly type: ConnectionType;
  broken: boolean;
  /** The event in which weight broke it. */
  brokenBy?: number;
  /** True while it holds two bodies of a collapsing building together. */
  hinged?: boolean;
}

/** Parts that move as one rigid body. */
export interface SimBody {
  /** By index. */
  parts: readonly SimPart[];
}

/** Kilograms in a litre. */
const LIQUID_DENSITY = { water: 1, oil: 0.9 } as const;

export function across(link: SimLink, part: SimPart): SimPart {
  return link.a === part ? link.b : link.a;
}

export class SimPart extends SimSolid {
  readonly id: string;
  readonly role: Role;
  readonly integrityCost: number;
  readonly material: Material;
  /** Its material's damage multipliers times its building's. */
  readonly multipliers: Readonly<Record<DamageSource, number>>;
  /** In the order of the parts at their other ends. */
  readonly links: SimLink[] = [];
  state: PartState = 'standing';
  /** A loose part has one, and so has a standing part of a collapsing building. */
  body: SimBody | null = null;
  /** Its body's, after the latest step. */
  motion = AT_REST;
  health: number;
  /** The health that it has lost other than through a link. */
  firstHandDamage = 0;
  /** The health that each event took while it stood. */
  readonly damageByCause = new Map<Cause, number>();
  lastHit: Hit = { kind: 'direct', cause: null, direction: ZERO };
  /** The way that the last blast or shot pushed it. */
  blastDirection = ZERO;
  /** Its `part_destroyed` event. */
  destroyedBy: Cause = null;
  /** The event in which it stopped standing. */
  leftBy: Cause = null;
  /** The event that last set it moving, which is the cause of what it hits. */
  movedBy: Cause = null;
  /** True for a standing door or window that has been opened. */
  open = false;
  fellTick: number | null = null;
  destroyedTick: number | null = null;
  ignitedTick: number | null = null;

  constructor(
    index: number,
    readonly authored: Part,
    readonly building: SimBuilding,
    project: Project,
  ) {
    const material = project.materials.get(authored.material);
    if (!material) {
      throw new Error(`Part "${authored.id}": there is no material "${authored.material}".`);
    }
    const burnableId = resourceIdOf(project, authored.material, 'burnable');
    const burnable = burnableId === null ? null : (project.burnables.get(burnableId) ?? null);
    const { contents } = authored;
    const liquid = contents ? contents.litres * LIQUID_DENSITY[contents.liquid] : 0;
    super(index, solidOf(authored), authored.size, massOf(project, authored) + liquid, burnable);
    this.id = authored.id;
    this.role = roleOf(project, authored.id);
    this.integrityCost = integrityCostOf(project, authored);
    this.material = material;
    const [own, shared] = [material.damageMultipliers, building.authored.damageMultipliers];
    this.multipliers = {
      blast: own.blast * shared.blast,
      shot: own.shot * shared.shot,
      impact: own.impact * shared.impact,
      fire: own.fire * shared.fire,
    };
    this.health = authored.health;
  }

  get standing(): boolean {
    return this.state === 'standing';
  }

  get healthShare(): number {
    return this.health / this.authored.health;
  }

  /** Fixed in place, and in the way of whatever moves. */
  get seals(): boolean {
    return this.standing && !this.open && !this.body;
  }
}

export function totalMass(parts: readonly SimPart[]): number {
  return parts.reduce((sum, part) => sum + part.mass, 0);
}

/** A building and its StructuralIntegrity. */
export class SimBuilding {
  /** By index. */
  readonly parts: SimPart[] = [];
  /** As built. */
  bounds: Bounds = unionOf([]);
  integrity = 1;
  compromisedTick: number | null = null;
  collapsedTick: number | null = null;
  /** Its `structure_compromised` event. */
  compromisedBy: Cause = null;
  /** What has cost it integrity since that was last worked out. */
  readonly losses: IntegrityLoss[] = [];
  /** The last event in which any part stopped standing, or weight broke a link. */
  lastChange: Cause = null;

  constructor(
    readonly index: number,
    readonly authored: Building,
    readonly terrain: Terrain = FLAT_GROUND,
  ) {}

  get compromised(): boolean {
    return this.compromisedTick !== null;
  }

  get collapsed(): boolean {
    return this.collapsedTick !== null;
  }
}
