import type { Cause } from '../../state/events';
import type { Scene } from '../../state/scene';
import { floating } from '../structure/linksModel';
import type { SimBuilding } from '../../state/parts';
import type { Release, Strain, SupportModel } from '../structure/supportModel';
import { damagedSide, weakestSide } from './fold/direction';
import { Fold } from './fold/fold';
import { Sway } from './fold/sway';
import { Overload } from './overload';

/** The share of a building's total health from which what falls is the building, not a piece. */
const BULK_SHARE = 0.5;

/** When the bulk of a building goes before it is compromised, it still goes toward the damage. */
function towardDamage(building: SimBuilding, releases: Release[]): Release[] {
  const cost = releases.reduce((sum, { part }) => sum + part.integrityCost, 0);
  const side = cost >= BULK_SHARE * building.authored.totalHealth && damagedSide(building);
  if (!side) return releases;
  const sway = new Sway(building, side);
  const upper = releases.find(({ part }) => sway.tierOf(part) === 'upper');
  if (!upper) return releases;
  const motion = sway.finalMotionOf(upper.part, 0);
  return releases.map((release) => ({ ...release, motion }));
}

/** Weight breaks the links of a sound building, and a compromised one folds. */
export class LoadsModel implements SupportModel {
  /** Only buildings that have been harmed, and are not yet compromised. */
  readonly overloads = new Map<SimBuilding, Overload>();
  private readonly folds = new Map<SimBuilding, Fold>();
  private readonly judgedAfter = new Map<SimBuilding, Cause>();

  constructor(private readonly scene: Scene) {}

  strain(building: SimBuilding): Strain | null {
    if (building.compromised) return this.foldOf(building).strain();
    if (!building.harmed) return null;
    const overload = this.overloads.get(building) ?? new Overload(building);
    this.overloads.set(building, overload);
    return overload.step();
  }

  judge(building: SimBuilding, firstNewEvent: number): Release[] {
    if (building.compromised) return this.foldOf(building).judge(firstNewEvent);
    // Mere harm, such as a fire's, sets nothing afloat.
    if (this.judgedAfter.get(building) === building.lastChange) return [];
    this.judgedAfter.set(building, building.lastChange);
    return towardDamage(building, floating(building, firstNewEvent));
  }

  private foldOf(building: SimBuilding): Fold {
    let fold = this.folds.get(building);
    if (!fold) {
      const side = damagedSide(building);
      building.foldDirection = side ?? weakestSide(building);
      fold = new Fold(building, building.foldDirection, side !== null, this.scene);
      this.folds.set(building, fold);
      this.overloads.delete(building);
    }
    return fold;
  }
}
