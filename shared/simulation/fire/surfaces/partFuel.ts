import { clamp } from '../../../geometry/exactMath';
import { toWorld, type Pose } from '../../../geometry/pose';
import { rotate } from '../../../geometry/quat';
import { distance, type Vec3 } from '../../../geometry/vec3';
import type { Cause } from '../../state/events';
import type { SimPart } from '../../state/parts';
import type { Random } from '../../state/random';
import { travelOf } from '../../state/stillness';
import { VARIATION, warmingSeconds } from '../burnable';
import { FuelColumns } from '../fuelColumns';
import { Fuel, type Rota } from './fuel';
import { isSheet, layoutOf, PITCH, type Layout } from './layout';
import { Patch, TURN_SECONDS, TURN_TICKS } from './patch';

/** Metres that a part may move before its patches are placed again. */
export const SLACK = 0.15;
/**
 * A beam heats at once, where air must first grow hot, so patches warm this many times slower than
 * under "cells", up to so many seconds.
 */
const WARMING = { scale: 2, most: 15 } as const;
/** Seconds that an explosive which does not burn takes to warm. */
const CASING_WARMING = 2;
/** Metres of a post's depth that count for nothing, since the rules were tuned with them. */
const USUAL_DEPTH = 0.1;

/** The fuel, heat and wetness of one part, which travel with it. */
export class PartFuel extends Fuel {
  readonly layout: Layout;
  readonly columns: FuelColumns;
  /** The event that names its catching fire; undefined until then. */
  cause: Cause | undefined;
  /** The share of its health that has been handed to the damage path, and of its fuel left then. */
  harmDone = 0;
  shareLeft = 1;
  private pose: Pose | null = null;

  constructor(
    rota: Rota,
    override readonly part: SimPart,
    /** The part's own stream. */
    readonly random: Random,
    /** The height of the ground. */
    private readonly floor: number,
  ) {
    super(rota, random.integer(0, TURN_TICKS - 1), part.burnable);
    const { burnable, hull, size } = part;
    const layout = (this.layout = layoutOf(hull, size));
    this.columns = new FuelColumns(layout, burnable?.maxFuel ?? 1);
    this.depth = isSheet(size) ? 0 : Math.min(...size) / 2;
    this.bulk = Math.max(0, this.depth - USUAL_DEPTH) + (layout.pitch - PITCH) / 2;
    const seconds = burnable
      ? Math.min(WARMING.most, WARMING.scale * warmingSeconds(burnable, size))
      : CASING_WARMING;
    for (let i = 0; i < layout.places.length; i++) {
      const own = seconds * (1 + VARIATION * random.between(-1, 1));
      this.patches.push(new Patch(this, layout.area, clamp(TURN_SECONDS / own, 0, 1)));
    }
  }

  /** Brings its patches to where the part now is. True if it had moved, which ends their beams. */
  place(): boolean {
    const { part, pose, layout } = this;
    if (pose && (!part.body || travelOf(pose, part, part.radius) < SLACK)) return false;
    this.pose = { position: part.position, rotation: part.rotation };
    this.patches.forEach((patch, i) => {
      const { point, normal, column } = layout.places[i];
      patch.point = toWorld(part, point);
      patch.normal = rotate(part.rotation, normal);
      patch.canCatch = this.columns.left[column] > 0 && patch.point[1] >= this.floor;
      patch.dim();
      patch.shade();
    });
    return true;
  }

  nearest(point: Vec3): Patch {
    let [nearest, least] = [this.patches[0], Infinity];
    for (const patch of this.patches) {
      const gap = distance(patch.point, point);
      if (gap < least) [nearest, least] = [patch, gap];
    }
    return nearest;
  }

  burn(tick: number): void {
    const { columns, patches, layout, ignitionHeat } = this;
    patches.forEach((patch, i) => {
      if (patch.alight) columns.feed(layout.places[i].column, 1);
    });
    columns.use((this.material?.burnRate ?? 0) * TURN_SECONDS);
    patches.forEach((patch, i) => {
      const { column } = layout.places[i];
      if (columns.rates[column] === 0) return;
      if (columns.left[column] === 0) patch.spend();
      else if (!patch.alight && columns.isBurntThrough(column)) {
        patch.hold(ignitionHeat, this.cause ?? null, tick);
      }
    });
  }
}
