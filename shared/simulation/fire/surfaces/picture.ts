import { addScaled, lerp, normalize, scale, subtract, UP, type Vec3 } from '../../../geometry/vec3';
import { secondsAt } from '../../state/clock';
import { STAIN_KINDS, type FireFrame } from '../fireFrame';
import { AMBIENT } from '../heat';
import { Canvas } from './canvas';
import { flameOf } from './flames';
import type { Fuel } from './fuel';
import type { HeatSources } from './heatSources';
import { PITCH } from './layout';
import { DRYING_TICKS } from './patch';
import { PUDDLE_LITRES } from './puddle';
import type { Puddles } from './puddles';
import type { Sparks } from './sparks';
import type { Surroundings } from './surroundings';

/** Ticks for which one drawing of flame and smoke is shown. */
const DRAWING_TICKS = 6;
const FIREBALL_TICKS = 18;
/** m/s at which flame and smoke are drawn rising, against which the wind leans them. */
const RISING = 3;
/** Metres that a flame of power 1 is tall, and the most that smoke is drawn for. */
const FLAME_HEIGHT = 0.9;
const SMOKE_HEIGHT = 6;
/** Flames that share one column of smoke. */
const FLAMES_TO_A_COLUMN = 12;
/** The `smokeProduction` that is drawn at `SMOKE_DENSITY`. */
const USUAL_SMOKE = 5;
const SMOKE_DENSITY = 0.3;
const MOST_WET_PATCHES = 4096;

/** The look of a fire that has no air: cells of flame and smoke, made up from its patches. */
export class Picture {
  private fireballs: { readonly centre: Vec3; readonly radius: number; readonly tick: number }[] =
    [];
  private canvas = new Canvas();
  private drawing = -1;

  constructor(
    private readonly surroundings: Surroundings,
    private readonly burning: ReadonlySet<Fuel>,
    private readonly sources: HeatSources,
    private readonly sparks: Sparks,
    private readonly puddles: Puddles,
  ) {}

  addFireball(centre: Vec3, radius: number): void {
    const { tick } = this.surroundings.state.log;
    this.fireballs = this.fireballs.filter((ball) => tick - ball.tick < FIREBALL_TICKS);
    this.fireballs.push({ centre, radius: radius / 3, tick });
  }

  draw(): Omit<FireFrame, 'markers'> {
    const { tick } = this.surroundings.state.log;
    const drawing = Math.floor(tick / DRAWING_TICKS);
    if (drawing !== this.drawing) {
      this.drawing = drawing;
      this.canvas = new Canvas();
      this.paint(tick);
      // A fire too large for the window's texture is drawn in larger cells.
      while (this.canvas.isFull) {
        this.canvas = new Canvas(2 * this.canvas.cellSize);
        this.paint(tick);
      }
    }
    return {
      ...this.canvas.pack(),
      capped: false,
      sparks: this.packSparks(tick),
      stains: this.packStains(tick),
      wind: this.surroundings.wind.global,
    };
  }

  private paint(tick: number): void {
    const { canvas } = this;
    for (const { centre, radius, tick: start } of this.fireballs) {
      if (tick - start < FIREBALL_TICKS) canvas.addFlame(centre, radius, 1);
    }
    for (const { action } of this.sources.torches) {
      canvas.addFlame(
        action.position,
        Math.min(1, action.radius),
        (action.temperature - AMBIENT) / 800,
      );
    }
    for (const { flames, power, depth, material, part } of this.burning) {
      const wind = this.surroundings.windAt(flameOf(flames[0]), part);
      const drift = normalize(addScaled(wind, UP, RISING), UP);
      const density = (SMOKE_DENSITY * (material?.smokeProduction ?? 0)) / USUAL_SMOKE;
      flames.forEach((flame, i) => {
        if (!flame.alight) return;
        const foot = addScaled(flame.point, flame.normal, PITCH / 3);
        const height = FLAME_HEIGHT * Math.sqrt(Math.min(2, power));
        for (const share of [0, 0.5, 1]) {
          const radius = (0.3 + Math.min(depth, 1)) * (1 - share / 3);
          canvas.addFlame(addScaled(foot, drift, share * height), radius, 1 - 0.7 * share);
        }
        if (i % FLAMES_TO_A_COLUMN !== 0) return;
        for (let metres = height; metres < SMOKE_HEIGHT; metres += 0.7) {
          const left = 1 - metres / SMOKE_HEIGHT;
          canvas.addSmoke(addScaled(foot, drift, metres), 0.8 - 0.3 * left, density * left);
        }
      });
    }
  }

  private packSparks(tick: number): Float32Array {
    const values = this.sparks.flying.flatMap(({ path, ticks }) => {
      const leg = tick < ticks[1] ? 0 : 1;
      const span = Math.max(1, ticks[leg + 1] - ticks[leg]);
      return [
        ...lerp(path[leg], path[leg + 1], (tick - ticks[leg]) / span),
        ...scale(subtract(path[leg + 1], path[leg]), 1 / secondsAt(span)),
        (ticks[2] - tick) / (ticks[2] - ticks[0]),
      ];
    });
    return Float32Array.from(values);
  }

  private packStains(tick: number): Float32Array {
    const stains: number[][] = [];
    const wetness = (dryTick: number): number => (dryTick - tick) / DRYING_TICKS;
    for (const { patch, oil } of this.puddles.all) {
      const kind = STAIN_KINDS.indexOf(oil > 0 ? 'oil' : 'water');
      const amount = oil > 0 ? Math.sqrt(oil / PUDDLE_LITRES.oil) : wetness(patch.dryTick);
      if (amount > 0) stains.push([...patch.point, ...UP, PITCH, kind, amount]);
    }
    for (const { patches, depth, part } of this.surroundings.fuels.values()) {
      if (depth > 0 || part.state === 'destroyed' || stains.length > MOST_WET_PATCHES) continue;
      for (const { point, normal, area, dryTick } of patches) {
        if (dryTick <= tick) continue;
        stains.push([
          ...point,
          ...normal,
          Math.sqrt(area),
          STAIN_KINDS.indexOf('wet'),
          wetness(dryTick),
        ]);
      }
    }
    return Float32Array.from(stains.flat());
  }
}
