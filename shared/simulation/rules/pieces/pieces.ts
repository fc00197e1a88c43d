import {
  addScaled,
  length,
  normalize,
  scale,
  subtract,
  UP,
  type Vec3,
} from '../../../geometry/vec3';
import type { Project } from '../../../project/project';
import type { Bodies } from '../../physics/rapier/bodies';
import { velocityAt, type Motion } from '../../physics/rapier/body';
import type { Falling } from '../falling/falling';
import type { Knock } from '../../effects/knock';
import type { Cause } from '../../state/events';
import { Random } from '../../state/random';
import { byIndex, type SimSolid } from '../../state/simSolid';
import type { Town } from '../../state/assemble';
import { connectedGroups } from '../../state/groups';
import { across, SimPart } from '../../state/parts';
import type { Structure } from '../structure/structure';
import { bitsOf, depthLeftOf, type BitPart } from '../../state/bits';

/** m/s at which bits part from one another, and the most radians a second that they spin. */
const BURST_SPEED = 1.5;
const BURST_SPIN = 5;

/** The hardest impact on one part in one step. */
interface HardestImpact {
  /** N·s. */
  readonly impulse: number;
  readonly direction: Vec3;
  readonly cause: Cause;
}

export interface PiecesWorld {
  readonly project: Project;
  readonly seed: number;
  readonly town: Town;
  readonly structure: Structure;
  readonly bodies: Bodies;
  readonly falling: Falling;
  readonly debris: { takeIndex(): number };
}

/** Smashing, shedding, and the bits that are left. */
export class Pieces {
  /** Those that are not destroyed, by index. */
  readonly bits = new Set<BitPart>();
  private blows = new Map<SimPart, HardestImpact>();
  /** The N·s of each part's hardest impact in the step before. */
  private earlier = new Map<SimPart, number>();

  constructor(private readonly world: PiecesWorld) {}

  /** All that a bullet can hit. */
  get targets(): readonly SimPart[] {
    const { parts } = this.world.town;
    return this.bits.size === 0 ? parts : [...parts, ...this.bits];
  }

  /** Only records: `smash` acts on it in the next tick. */
  record(knocks: readonly Knock[]): void {
    if (knocks.length + this.earlier.size === 0) return;
    const hardest = new Map<SimPart, number>();
    for (const { first, second, impulse, normal, cause, far } of knocks) {
      for (const part of far ? [] : [first, second]) {
        if (!part?.authored.smash || impulse <= (hardest.get(part) ?? 0)) continue;
        hardest.set(part, impulse);
        // The engine often spreads one landing over two steps.
        const whole = impulse + (this.earlier.get(part) ?? 0);
        const direction = scale(normal, part === first ? -1 : 1);
        this.blows.set(part, { impulse: whole, direction, cause });
      }
    }
    this.earlier = hardest;
  }

  /** Smashes or sheds what the last step hit too hard. */
  smash(): void {
    if (this.blows.size === 0) return;
    const { structure, falling, project } = this.world;
    // All are judged before any is shed, since shedding one can leave another alone.
    const verdicts = [...this.blows]
      .filter(([part, { impulse }]) => givesWay(part, impulse * project.settings.impactDamageScale))
      .sort(([a], [b]) => byIndex(a, b))
      .map(([part, blow]) => ({ part, blow, sheds: this.canShed(part) }));
    this.blows = new Map();
    for (const { part, blow, sheds } of verdicts) {
      const { cause, direction } = blow;
      this.earlier.delete(part);
      if (sheds) falling.shed(part, cause);
      else structure.applyDamage(part, Infinity, { kind: 'impact', cause, direction });
    }
  }

  /** A weapon's push knocks a fixture off as an impact would. `impulse` is in N·s. */
  shedIfThrown(solid: SimSolid, impulse: Vec3, cause: Cause): void {
    if (!(solid instanceof SimPart) || !solid.authored.smash?.sheds) return;
    const scaled = length(impulse) * this.world.project.settings.impactDamageScale;
    if (givesWay(solid, scaled) && this.canShed(solid)) this.world.falling.shed(solid, cause);
  }

  /** Replaces a destroyed part by its bits. Null if it has none, or the body budget has no room. */
  breakUp(part: SimPart, motion: Motion): BitPart[] | null {
    const { project, bodies, debris, seed } = this.world;
    this.bits.delete(part as BitPart);
    const wanted = depthLeftOf(part) > 0 ? (part.authored.smash?.bits.length ?? 0) : 0;
    if (wanted === 0 || bodies.count + wanted > project.settings.bodyBudget) return null;
    const bits = bitsOf(part, project, () => debris.takeIndex());
    const random = new Random(seed, `bits/${part.id}`);
    const draw = (): Vec3 => [random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)];
    for (const group of connectedGroups(bits)) {
      const centre = group[0].position;
      const outward = addScaled(normalize(subtract(centre, part.position), UP), draw(), 0.5);
      const velocity = addScaled(velocityAt(motion, centre), outward, BURST_SPEED);
      bodies.add(group, { centre, velocity, spin: scale(draw(), BURST_SPIN) });
    }
    for (const bit of bits) this.bits.add(bit);
    return bits;
  }

  private canShed(part: SimPart): boolean {
    return (
      part.authored.smash?.sheds === true &&
      part.state === 'loose' &&
      part.links.some((link) => !link.broken && across(link, part).state === 'loose')
    );
  }
}

function givesWay({ state, authored }: SimPart, impulse: number): boolean {
  return state !== 'destroyed' && impulse > (authored.smash?.impulseThreshold ?? Infinity);
}
