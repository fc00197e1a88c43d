import { UP, type Vec3 } from '../../../geometry/vec3';
import type { BurnableMaterial } from '../../../project/schema';
import type { SimPart } from '../../state/parts';
import { burningSeconds, FILM, LITRES_PER_M3, OIL_WARMING } from '../burnable';
import { Fuel, type Rota } from './fuel';
import { PITCH } from './layout';
import { Patch, TURN_SECONDS, TURN_TICKS } from './patch';

/** m². */
const AREA = PITCH * PITCH;

/** The litres that fill a puddle. */
export const PUDDLE_LITRES = {
  water: FILM.water * AREA * LITRES_PER_M3,
  oil: FILM.oil * AREA * LITRES_PER_M3,
} as const;

/** One patch that lies flat, and burns for a set time: oil, or the embers of a part. */
export class LyingFuel extends Fuel {
  readonly patch = new Patch(this, AREA, TURN_SECONDS / OIL_WARMING);
  /** That it has left to burn. */
  seconds = 0;

  constructor(rota: Rota, point: Vec3, material: BurnableMaterial | null, tick: number) {
    super(rota, tick % TURN_TICKS, material);
    this.patch.point = point;
    this.patch.normal = UP;
    this.patch.canCatch = false;
    this.patches.push(this.patch);
  }

  burn(): void {
    this.seconds -= TURN_SECONDS;
    if (this.seconds <= 0) this.patch.spend();
  }
}

/** Liquid on the ground or on a standing part. Its water is the wetness of its patch. */
export class Puddle extends LyingFuel {
  /** Null for the ground. */
  support: SimPart | null = null;
  private poured = 0;

  /** Litres. */
  get oil(): number {
    return this.patch.canCatch ? this.poured : 0;
  }

  /** Less than fills it covers less ground, and burns as long. */
  addOil(litres: number): void {
    if (this.oil === 0 && this.material) {
      this.seconds = burningSeconds(this.material, [FILM.oil, FILM.oil, FILM.oil]);
    }
    this.poured = this.oil + litres;
    this.patch.area = (AREA * this.poured) / PUDDLE_LITRES.oil;
    this.patch.canCatch = true;
  }
}
