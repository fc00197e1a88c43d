import type { Vec3 } from '../../../geometry/vec3';
import type { Gameplay } from '../../../project/schema';
import type { SimLink, SimPart } from '../../state/parts';
import { sectionOf, strengthOf, stressIn, type Section } from './section';

/** `components` has a force along the section's axes from `at` on, and then a moment about them. */
export function inWorld({ axes }: Section, components: ArrayLike<number>, at: number): Vec3 {
  // Adding to zero leaves no −0.
  const along = (i: number): number =>
    0 +
    axes[0][i] * components[at] +
    axes[1][i] * components[at + 1] +
    axes[2][i] * components[at + 2];
  return [along(0), along(1), along(2)];
}

const NOTHING = new Float64Array(6);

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
  private components: ArrayLike<number> = NOTHING;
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
    return inWorld(this.section, this.components, this.at);
  }

  /** Newton metres that `a` exerts on `b`, about the section's centre. */
  get moment(): Vec3 {
    return inWorld(this.section, this.components, this.at + 3);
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

  carry(components: ArrayLike<number>, at: number): void {
    const { compressionFactor } = this.gameplay;
    const { stress, crushing } = stressIn(this.section, components, at, compressionFactor);
    this.components = components;
    this.at = at;
    this.stress = stress;
    this.crushing = crushing;
  }

  /** Pascals, if it carried this much less. */
  stressWithout(share: ArrayLike<number>): number {
    const rest = Array.from(share, (value, i) => this.components[this.at + i] - value);
    return stressIn(this.section, rest, 0, this.gameplay.compressionFactor).stress;
  }
}
