import { clamp } from '../../geometry/exactMath';
import type { Vec3 } from '../../geometry/vec3';
import type { BurnableMaterial } from '../../project/schema';

// What both models make of a BurnableMaterial, and of water.

/** Metres of thickness that hold `maxFuel`. */
export const FUEL_LAYER = 0.025;
/** The `burnRate` at which `heatOutput` and `smokeProduction` have their plain effect. */
export const USUAL_BURN_RATE = 10;
/** A soaked surface dries in this many seconds, or by taking this many degree·seconds of heat. */
export const DRYING = { seconds: 180, heat: 15_000 } as const;
/** Litres that soak one m². */
export const SOAKING = 0.5;
/** Metres. Water runs round anything narrower, and so wets its far side too. */
export const WRAP = 0.6;
/** Metres of each liquid that stay behind on level ground. */
export const FILM = { water: 0.002, oil: 0.003 } as const;
export const LITRES_PER_M3 = 1000;
/** Seconds that oil takes to warm. */
export const OIL_WARMING = 0.45;
/** How far a patch's warming time may differ from the usual, either way. */
export const VARIATION = 0.35;
/** What breaks off a part that burnt away still has this share of its fuel. */
export const LEAST_FRAGMENT_FUEL = 0.3;

/** Seconds that a solid of this size takes to burn through, once alight in fresh air. */
export function burningSeconds({ maxFuel, burnRate }: BurnableMaterial, size: Vec3): number {
  return burnRate === 0 ? Infinity : (maxFuel * Math.min(...size)) / FUEL_LAYER / burnRate;
}

/**
 * Seconds that a surface takes to warm. What burns away quickly also catches quickly, so that
 * fire moves on before its part is destroyed; heavy timber is slow to catch.
 */
export function warmingSeconds(material: BurnableMaterial, size: Vec3): number {
  const burning = burningSeconds(material, size);
  return clamp(Math.min(0.4 * burning, 1.5 + 0.25 * burning), 0.3, 13);
}

/** How fierce a flame is, from 0 to 2. A slow burner's is smaller, but hardly cooler. */
export function vigourOf({ burnRate }: BurnableMaterial): number {
  return burnRate === 0 ? 0 : clamp(Math.sqrt(Math.sqrt(burnRate / USUAL_BURN_RATE)), 0.95, 2);
}

/** Metres that a spill splashes round its container. */
export function splashRadius(litres: number): number {
  return Math.min(4, 0.15 * Math.sqrt(litres));
}

/**
 * A spark's seconds of life, and the m/s at which it sinks. Its heat in still air is too little
 * even for oil, and each m/s of wind fans it. It loses the share `cooling` by the end of its life.
 */
export const SPARK = {
  life: [1.5, 4],
  sinking: 0.7,
  stillHeat: 150,
  fannedHeat: 50,
  cooling: 0.4,
} as const;
