import type { Vec3 } from '../../../../shared/geometry/vec3';
import type { ShownContact } from '../../../../shared/playtest/frameRows';
import type { Particles } from '../../../../shared/project/schema/contacts';
import { GRAVITY, Random, secondsAt } from '../../../../shared/simulation';

interface Spray {
  /** How many particles, and their speed in m/s, for a contact of full strength. */
  readonly count: number;
  readonly speed: number;
  readonly seconds: number;
  /** The share of gravity that they feel. */
  readonly weight: number;
}

const SPRAYS: Record<Particles, Spray> = {
  none: { count: 0, speed: 0, seconds: 0, weight: 0 },
  sparks: { count: 28, speed: 9, seconds: 0.4, weight: 1 },
  splinters: { count: 16, speed: 6, seconds: 0.7, weight: 1 },
  dust: { count: 4, speed: 1.2, seconds: 0.7, weight: 0 },
  shards: { count: 22, speed: 6, seconds: 0.7, weight: 1 },
  blood: { count: 30, speed: 4, seconds: 0.7, weight: 1 },
};

/** How long a spurt keeps running, and how many times a burst's particles it gives. */
const SPURT_SECONDS = 0.5;
const SPURT_COUNT = 3;

export interface Particle {
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** From 0 when it leaves to 1 when it goes. */
  readonly life: number;
  /** A random number from 0 to 1, fixed for the particle's life. */
  readonly seed: number;
}

/** A function of the contact and the tick alone, so it pauses and scrubs with the run. */
export function particlesOf(contact: ShownContact, tick: number): Particle[] {
  const { rule, strength, position, direction, spurt } = contact;
  const spray = SPRAYS[rule.particles];
  const elapsed = secondsAt(tick - contact.tick);
  if (elapsed >= spray.seconds + (spurt ? SPURT_SECONDS : 0)) return [];
  const random = new Random(contact.serial, 'particles');
  const count = Math.ceil(spray.count * strength * rule.amount * (spurt ? SPURT_COUNT : 1));
  const scatter = spurt ? 0.45 : 1.3;
  const particles: Particle[] = [];
  for (let i = 0; i < count; i++) {
    const x = direction[0] + scatter * random.between(-1, 1);
    const y = direction[1] + scatter * random.between(-1, 1);
    const z = direction[2] + scatter * random.between(-1, 1);
    const speed = spray.speed * Math.sqrt(strength) * random.between(0.4, 1);
    const seed = random.next();
    const age = elapsed - (spurt ? (SPURT_SECONDS * i) / count : 0);
    const life = age / (spray.seconds * (0.6 + 0.4 * seed));
    if (life < 0 || life >= 1) continue;
    const pace = speed / (Math.sqrt(x * x + y * y + z * z) || 1);
    const fall = GRAVITY * spray.weight * age;
    particles.push({
      position: [
        position[0] + x * pace * age,
        Math.max(0.01, position[1] + (y * pace - fall / 2) * age),
        position[2] + z * pace * age,
      ],
      velocity: [x * pace, y * pace - fall, z * pace],
      life,
      seed,
    });
  }
  return particles;
}
