import { addScaled, ZERO, type Vec3 } from '../../../geometry/vec3';
import type { Gameplay } from '../../../project/schema';
import type { Cause } from '../../state/events';
import type { SimLink, SimPart } from '../../state/parts';
import { sectionOf, strengthOf, stressIn, type Section } from './section';

/** A smaller rise in stress is not blamed on the loss that came with it. */
const NOTICEABLE_RISE = 1.01;

/** What one link carries. */
export class LinkLoad {
  readonly section: Section;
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
    private readonly gameplay: Gameplay,
  ) {
    this.section = sectionOf(link);
    this.strength = strengthOf(link, gameplay);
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
    const { compressionFactor } = this.gameplay;
    const { stress, crushing } = stressIn(this.section, components, at, compressionFactor);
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
