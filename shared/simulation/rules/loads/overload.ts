import type { Cause } from '../../state/events';
import type { SimBuilding } from '../../state/parts';
import type { Strain } from '../structure/supportModel';
import { advance, type Work } from './solver/work';
import { Statics, type LinkLoad } from './statics';

/** Multiply-adds that one building's statics may use in a tick. A longer solve takes more ticks. */
const EFFORT_PER_TICK = 6e6;
/** Breaking every overloaded link at once would unzip a building before anything had moved. */
const MOST_BREAKS = 4;
const TICKS_BETWEEN_BREAKS = 3;
/** Links this close to the worst go with it, so that a symmetrical building fails symmetrically. */
const NEARLY_WORST = 0.95;
/** The share of plain compression from which a part is crushed: unlinked, it would stay put. */
const CRUSHING_SHARE = 0.8;

/** Keeps one damaged building's statics up to date, and picks the links that fail. */
export class Overload {
  /** Null until first solved, and for a building that cannot be solved. */
  statics: Statics | null = null;
  private work: Work | null;
  /** The building's `lastChange` that the loads allow for. */
  private solvedFor: Cause = null;
  private pause = 0;

  constructor(private readonly building: SimBuilding) {
    this.work = this.solveAsBuilt();
  }

  /** False while a solve is under way. */
  get settled(): boolean {
    return this.work === null;
  }

  /** One tick. Null when the loads are up to date and every link holds. */
  step(): Strain | null {
    if (this.statics && this.solvedFor !== this.building.lastChange) this.work ??= this.catchUp();
    if (this.work && advance(this.work, EFFORT_PER_TICK)) this.work = null;
    this.pause = Math.max(0, this.pause - 1);
    if (this.work || this.pause > 0) return {};

    const failing = this.worstLinks();
    if (failing.length === 0) return null;
    this.pause = TICKS_BETWEEN_BREAKS;
    return {
      broken: failing.map((load) => {
        const { link, utilisation } = load;
        return { link, utilisation, cause: this.causeOf(load) };
      }),
      crushed: failing
        .filter((load) => load.crushing >= CRUSHING_SHARE)
        .map((load) => ({ part: load.weakerEnd, cause: this.causeOf(load) })),
    };
  }

  private *solveAsBuilt(): Work {
    this.statics = yield* Statics.of(this.building);
    yield* this.catchUp();
  }

  private *catchUp(): Work {
    while (this.statics && this.solvedFor !== this.building.lastChange) {
      this.solvedFor = this.building.lastChange;
      yield* this.statics.update();
    }
  }

  private worstLinks(): LinkLoad[] {
    const overloaded = (this.statics?.loads ?? []).filter((load) => load.utilisation > 1);
    overloaded.sort((a, b) => b.utilisation - a.utilisation);
    return overloaded
      .slice(0, MOST_BREAKS)
      .filter((load) => load.utilisation >= overloaded[0].utilisation * NEARLY_WORST);
  }

  /** The loss that put the load on it, unless it would have held but for the harm to a part. */
  private causeOf(load: LinkLoad): Cause {
    const wouldHaveHeld = load.stress <= load.strength;
    const harm = wouldHaveHeld ? load.weakerEnd.lastHit.cause : null;
    const loss = load.strainedBy;
    return harm === null || loss === null ? (harm ?? loss) : Math.max(harm, loss);
  }
}
