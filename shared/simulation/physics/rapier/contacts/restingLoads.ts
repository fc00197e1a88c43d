import { add, length, scale, ZERO, type Vec3 } from '../../../../geometry/vec3';
import type { SimPart } from '../../../state/parts';
import type { RestingLoad } from '../../port';
import type { Bodies } from '../bodies/bodies';
import { LEAST_LOAD } from '../bodies/contactRules';
import type { Contact, ContactReader } from './contactReader';

/** Loads are a mean over this many steps, which leaves out the solver's tremble. */
const WINDOW_TICKS = 6;

interface Sum {
  readonly part: SimPart;
  readonly by: SimPart;
  force: Vec3;
  /** Asked only for a sum that turns out to matter. */
  locate: () => Vec3;
}

/** What loose things press on fixed parts with. One that sleeps goes on pressing as it last did. */
export class RestingLoads {
  private readonly sums = new Map<string, Sum>();
  private loads: (RestingLoad & { readonly on: SimPart; readonly from: SimPart })[] = [];
  private isNew = false;

  constructor(
    private readonly bodies: Bodies,
    private readonly contacts: ContactReader,
  ) {}

  get all(): RestingLoad[] {
    return this.loads.map(({ part, by, point, force }) => ({ part, by, point, force }));
  }

  /** Whether they have been measured since the last call. */
  takeNews(): boolean {
    const { isNew } = this;
    this.isNew = false;
    return isNew;
  }

  feel({ first, second, force }: Contact): void {
    if (!first.part || !second.part || (first.body && second.body)) return;
    const [part, by] = first.body ? [second.part, first.part] : [first.part, second.part];
    const locate = (): Vec3 => this.contacts.touchBetween(first, second)?.point ?? part.position;
    this.add(part, by, first.body ? force : scale(force, -1), locate);
  }

  /** `force` is the newtons on `part` in this step. */
  add(part: SimPart, by: SimPart, force: Vec3, locate: () => Vec3): void {
    if (part.authored.grounded) return;
    const key = `${part.index} ${by.index}`;
    const before = this.sums.get(key)?.force ?? ZERO;
    this.sums.set(key, { part, by, force: add(before, force), locate });
  }

  afterStep(tick: number): void {
    if (tick % WINDOW_TICKS !== WINDOW_TICKS - 1) return;
    const presses = (part: SimPart, by: SimPart, awake: boolean): boolean => {
      const body = this.bodies.bodyOf(by);
      return part.seals && body !== undefined && this.bodies.isAwake(body) === awake;
    };
    const asleep = this.loads.filter(({ on, from }) => presses(on, from, false));
    const measured = [...this.sums.values()]
      .filter(
        ({ part, by, force }) =>
          presses(part, by, true) && length(force) >= LEAST_LOAD * WINDOW_TICKS,
      )
      .map(({ part, by, force, locate }) => ({
        on: part,
        from: by,
        part: part.index,
        by: by.index,
        point: locate(),
        force: scale(force, 1 / WINDOW_TICKS),
      }));
    this.sums.clear();
    this.isNew = measured.length > 0 || asleep.length < this.loads.length;
    this.loads = [...asleep, ...measured].sort((a, b) => a.part - b.part || a.by - b.by);
  }
}
