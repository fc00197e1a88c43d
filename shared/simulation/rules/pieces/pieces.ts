import {
  addScaled,
  length,
  normalize,
  scale,
  subtract,
  UP,
  type Vec3,
} from '../../../geometry/vec3';
import type { Impact } from '../../physics/port';
import { BitPart, bitsOf, depthLeftOf } from '../../state/bits';
import type { Cause } from '../../state/events';
import { connectedGroups } from '../../state/groups';
import { velocityAt } from '../../state/motion';
import { across, type SimPart } from '../../state/parts';
import { Random } from '../../state/random';
import type { RunState } from '../../state/runState';
import { byIndex } from '../../state/simSolid';
import type { Falling } from '../falling/falling';
import type { Structure } from '../structure/structure';

/** While this many bits are whole, what smashes leaves debris instead. */
const MOST_BITS = 600;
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

/** Smashing, shedding, and the bits that are left. */
export class Pieces {
  /** Those that are not destroyed, by index. */
  readonly bits = new Set<BitPart>();
  /** The N·s of each part's hardest impact in the step before. */
  private earlier = new Map<SimPart, number>();

  constructor(
    private readonly state: RunState,
    private readonly structure: Structure,
    private readonly falling: Falling,
  ) {}

  /** Smashes or sheds what the last step hit too hard. */
  smash(impacts: readonly Impact[]): void {
    if (impacts.length + this.earlier.size === 0) return;
    const { impactDamageScale } = this.state.project.settings;
    const { earlier } = this;
    const hardest = this.hardestOf(impacts);
    this.earlier = new Map([...hardest].map(([part, { impulse }]) => [part, impulse]));
    // The engine often spreads one landing over two steps. All are judged before any is shed,
    // since shedding one can leave another alone.
    const verdicts = [...hardest]
      .filter(([part, { impulse }]) =>
        givesWay(part, (impulse + (earlier.get(part) ?? 0)) * impactDamageScale),
      )
      .sort(([a], [b]) => byIndex(a, b))
      .map(([part, { cause, direction }]) => ({
        part,
        cause,
        direction,
        sheds: this.canShed(part),
      }));
    for (const { part, cause, direction, sheds } of verdicts) {
      this.earlier.delete(part);
      if (sheds) this.falling.shed(part, cause);
      else this.structure.applyDamage(part, Infinity, { kind: 'impact', cause, direction });
    }
  }

  /** A weapon's push knocks a fixture off as an impact would. `impulse` is in N·s. */
  shedIfThrown(part: SimPart, impulse: Vec3, cause: Cause): void {
    const scaled = length(impulse) * this.state.project.settings.impactDamageScale;
    if (givesWay(part, scaled) && this.canShed(part)) this.falling.shed(part, cause);
  }

  /** Announces a destroyed part, and puts its bits in its place if it has any. */
  breakUp(part: SimPart): void {
    const { project, seed, parts, changes } = this.state;
    if (part instanceof BitPart) this.bits.delete(part);
    const smashes = depthLeftOf(part) > 0 && this.bits.size < MOST_BITS;
    const bits = smashes ? bitsOf(part, project, parts.length) : [];
    parts.push(...bits);
    changes.push({ type: 'destroyed', part, bits });
    const random = new Random(seed, `bits/${part.id}`);
    const draw = (): Vec3 => [random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)];
    for (const group of connectedGroups(bits)) {
      const centre = group[0].position;
      const outward = addScaled(normalize(subtract(centre, part.position), UP), draw(), 0.5);
      const velocity = addScaled(velocityAt(part.motion, centre), outward, BURST_SPEED);
      this.falling.makeBody(group, { centre, velocity, spin: scale(draw(), BURST_SPIN) });
    }
    for (const bit of bits) this.bits.add(bit);
  }

  private hardestOf(impacts: readonly Impact[]): Map<SimPart, HardestImpact> {
    const { parts } = this.state;
    const hardest = new Map<SimPart, HardestImpact>();
    for (const { striker, struck, impulse, normal } of impacts) {
      for (const index of struck === null ? [striker] : [striker, struck]) {
        const part = parts[index];
        if (!part.authored.smash || impulse <= (hardest.get(part)?.impulse ?? 0)) continue;
        const direction = scale(normal, index === striker ? -1 : 1);
        hardest.set(part, { impulse, direction, cause: parts[striker].movedBy });
      }
    }
    return hardest;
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
