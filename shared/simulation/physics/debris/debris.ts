import { resourceIdOf } from '../../../project/derived';
import type { Project } from '../../../project/project';
import type { Bodies } from '../rapier/bodies';
import type { Damping, Motion } from '../rapier/body';
import { Random } from '../../state/random';
import type { SimPart } from '../../state/parts';
import { drawFragment, drawLaunch } from './ejection';
import type { Fragment } from './fragment';
import { fragmentShapesOf, type FragmentShape } from './fragmentShapes';

/** Counts shrink through this last share of the body budget. */
const THINNING_SHARE = 0.4;
/** The share of its fragments that a part beyond the detail distance leaves. */
const FAR_SHARE = 1 / 3;
/** kg/(m²·s): air resistance, taken as linear in speed. */
const DRAG = 2;
const MOST_DRAG = 3;
const SPIN_DAMPING = 1;

function dampingOf({ size, mass }: Fragment): Damping {
  const broadestFace = (size[0] * size[1] * size[2]) / Math.min(...size);
  return { linear: Math.min(MOST_DRAG, (DRAG * broadestFace) / mass), angular: SPIN_DAMPING };
}

/** The living fragments, and the budget that they keep to. */
export class Debris {
  /** Oldest first, which is also by index. */
  readonly fragments = new Set<Fragment>();
  readonly shapes: ReadonlyMap<string, FragmentShape>;
  private nextIndex: number;
  private nextEndTick = Infinity;

  constructor(
    private readonly project: Project,
    private readonly seed: number,
    private readonly bodies: Bodies,
    private readonly onRemove: (fragment: Fragment) => void,
  ) {
    this.shapes = fragmentShapesOf(project);
    this.nextIndex = project.parts.size;
  }

  /** An index that no other solid of the run has. */
  takeIndex(): number {
    return this.nextIndex++;
  }

  /** Throws out a destroyed part's fragments. `motion` is how the part was moving. */
  spawn(part: SimPart, motion: Motion, tick: number): Fragment[] {
    const configId = resourceIdOf(this.project, part.authored.material, 'debris');
    const config = configId === null ? undefined : this.project.debrisConfigs.get(configId);
    if (!config) return [];
    // A stream for each part, so that its debris does not depend on what broke before it.
    const random = new Random(this.seed, `debris/${part.id}`);
    const wanted = random.integer(...config.fragmentCountRange) * (part.far ? FAR_SHARE : 1);
    return Array.from({ length: this.affordable(wanted) }, () => {
      const fragment = drawFragment(this.takeIndex(), part, config, this.shapes, tick, random);
      const launch = drawLaunch(fragment, config.ejectForce, motion, random);
      this.bodies.add([fragment], launch, dampingOf(fragment));
      this.fragments.add(fragment);
      this.nextEndTick = Math.min(this.nextEndTick, fragment.endTick);
      return fragment;
    });
  }

  /** Removes fragments whose time is up, then the oldest if falling parts need their places. */
  retire(tick: number): void {
    if (tick >= this.nextEndTick) {
      this.nextEndTick = Infinity;
      for (const fragment of this.fragments) {
        if (tick >= fragment.endTick) this.remove(fragment);
        else this.nextEndTick = Math.min(this.nextEndTick, fragment.endTick);
      }
    }
    for (const fragment of this.fragments) {
      if (this.bodies.count <= this.project.settings.bodyBudget) break;
      this.remove(fragment);
    }
  }

  private affordable(wanted: number): number {
    const { bodyBudget } = this.project.settings;
    const room = bodyBudget - this.bodies.count;
    if (room <= 0) return 0;
    return Math.min(room, Math.ceil(wanted * Math.min(1, room / (THINNING_SHARE * bodyBudget))));
  }

  private remove(fragment: Fragment): void {
    this.fragments.delete(fragment);
    this.bodies.remove(fragment);
    this.onRemove(fragment);
  }
}
