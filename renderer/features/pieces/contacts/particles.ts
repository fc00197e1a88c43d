import { add, addScaled, normalize, scale, type Vec3 } from '../../../../shared/geometry/vec3';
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
  const { rule, strength, direction, spurt } = contact;
  const spray = SPRAYS[rule.particles];
  const random = new Random(contact.serial, 'particles');
  const count = Math.ceil(spray.count * strength * rule.amount * (spurt ? SPURT_COUNT : 1));
  const particles: Particle[] = [];
  for (let i = 0; i < count; i++) {
    const scatter: Vec3 = [random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)];
    const speed = spray.speed * Math.sqrt(strength) * random.between(0.4, 1);
    const seed = random.next();
    const age = secondsAt(tick - contact.tick) - (spurt ? (SPURT_SECONDS * i) / count : 0);
    const life = age / (spray.seconds * (0.6 + 0.4 * seed));
    if (life < 0 || life >= 1) continue;
    const launch = scale(normalize(addScaled(direction, scatter, spurt ? 0.45 : 1.3)), speed);
    const fallen: Vec3 = [0, -GRAVITY * spray.weight * age, 0];
    const [x, y, z] = addScaled(contact.position, addScaled(launch, fallen, 0.5), age);
    particles.push({
      position: [x, Math.max(0.01, y), z],
      velocity: add(launch, fallen),
      life,
      seed,
    });
  }
  return particles;
}
