import { addScaled, length, lerp, UP, type Vec3 } from '../../../geometry/vec3';
import { tickAt } from '../../state/clock';
import type { Cause } from '../../state/events';
import { SPARK } from '../burnable';
import { flameOf } from './flames';
import type { HeatSources } from './heatSources';
import type { PartFuel } from './partFuel';
import type { Surroundings } from './surroundings';

/** The chance of a spark in a turn, for each m² of flame of power 1. */
const CHANCE = 0.03;
/** The share of its life for which a spark rises, and the most metres that it rises by. */
const RISE = { share: 0.3, metres: 2 } as const;
/** m/s by which a spark may stray from the wind, each way. */
const STRAY = 0.8;
/** Metres round a lodged spark that it heats. */
const REACH = 0.02;

export interface Spark {
  /** Where it starts, is highest and would go out. */
  readonly path: readonly Vec3[];
  /** The ticks at those three. */
  readonly ticks: readonly number[];
  /** Where and when it lands or goes out. */
  readonly landing: Vec3;
  readonly endTick: number;
  /** 0 if it goes out. */
  readonly heat: number;
  readonly cause: Cause;
}

/** The sparks that a wind carries off, and that lodge where they land. Each path is traced at once. */
export class Sparks {
  flying: Spark[] = [];

  constructor(
    private readonly surroundings: Surroundings,
    private readonly sources: HeatSources,
  ) {}

  /** Call in each turn of a part that burns. */
  throwFrom({ flames, layout, random, part, power }: PartFuel, tick: number): void {
    const { surroundings } = this;
    if (random.next() >= CHANCE * flames.length * layout.area * power) return;
    const flame = random.pick(flames);
    const start = flameOf(flame);
    const wind = surroundings.windAt(start, part);
    if (length(wind) === 0) return;
    const life = random.between(...SPARK.life);
    const east = wind[0] + random.between(-STRAY, STRAY);
    const drift: Vec3 = [east, wind[1], wind[2] + random.between(-STRAY, STRAY)];
    const [rising, sinking] = [life * RISE.share, life * (1 - RISE.share)];
    const peak = addScaled(addScaled(start, drift, rising), UP, random.between(0, RISE.metres));
    const end = addScaled(addScaled(peak, drift, sinking), UP, -SPARK.sinking * life);
    const first = surroundings.trace(start, peak, part);
    const second = first < 1 ? 0 : surroundings.trace(peak, end, part);
    const age = first * rising + second * sinking;
    const fanned = SPARK.stillHeat + SPARK.fannedHeat * length(wind);
    this.flying.push({
      path: [start, peak, end],
      ticks: [tick, tick + tickAt(rising), tick + tickAt(life)],
      landing: first < 1 ? lerp(start, peak, first) : lerp(peak, end, second),
      endTick: tick + tickAt(age),
      heat: second < 1 ? fanned * (1 - (SPARK.cooling * age) / life) : 0,
      cause: flame.cause,
    });
  }

  step(tick: number): void {
    for (const { endTick, heat, landing, cause } of this.flying) {
      if (endTick <= tick && heat > 0) this.sources.hold(landing, REACH, heat, cause);
    }
    this.flying = this.flying.filter(({ endTick }) => endTick > tick);
  }
}
