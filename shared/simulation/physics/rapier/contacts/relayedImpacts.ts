import { clamp } from '../../../../geometry/exactMath';
import { dot, length, normalize, scale } from '../../../../geometry/vec3';
import { SECONDS_PER_TICK } from '../../../state/clock';
import type { Impact } from '../../port';
import type { PartBody } from '../bodies/bodies';
import type { Contact, ContactReader } from './contactReader';

/** How many bodies deep an impact is followed, and how many times heavier its source must be. */
const DEEPEST = 3;
const HEAVIER = 2;

/**
 * The impacts that reached fixed parts through something that lay on them, as when a tank lands on
 * a board that is already on a roof. `slow` is the step's contacts that were no impact themselves.
 */
export function relayedImpacts(
  all: readonly Contact[],
  slow: readonly Contact[],
  reader: ContactReader,
  harmlessSpeed: number,
): Impact[] {
  const pressing = new Map<PartBody, PartBody[]>();
  const press = (body: PartBody, other: PartBody): void => {
    if (!pressing.get(body)?.push(other)) pressing.set(body, [other]);
  };
  for (const { first, second } of all) {
    if (!first.body || !second.body) continue;
    press(first.body, second.body);
    press(second.body, first.body);
  }
  const isFast = (body: PartBody): boolean => length(body.motionBefore.velocity) > harmlessSpeed;
  if (![...pressing.keys()].some(isFast)) return [];
  return slow.flatMap(({ first, second, force }): Impact[] => {
    const fixed = first.body ? second : first;
    const relay = first.body ? first : second;
    if (fixed.body || !fixed.part || !relay.body || !pressing.has(relay.body)) return [];
    const normal = normalize(fixed === second ? force : scale(force, -1));
    const lostBy = ({ mass, motion, motionBefore }: PartBody): number =>
      mass * (dot(motionBefore.velocity, normal) - dot(motion.velocity, normal));

    let reached = [relay.body];
    for (let depth = 0; depth < DEEPEST; depth++) {
      const further = new Set<PartBody>();
      for (const body of reached) {
        further.add(body);
        for (const other of pressing.get(body) ?? []) further.add(other);
      }
      reached = [...further];
    }
    const source = reached.reduce((a, b) => (lostBy(b) > lostBy(a) ? b : a));
    const speedBefore = dot(source.motionBefore.velocity, normal);
    if (source.mass < HEAVIER * relay.body.mass || speedBefore <= harmlessSpeed) return [];
    if (lostBy(source) <= 0) return [];
    return [
      {
        striker: [...source.members.keys()].reduce((a, b) => (b.mass > a.mass ? b : a)).index,
        struck: fixed.part.index,
        point: reader.touchBetween(first, second)?.point ?? fixed.part.position,
        normal,
        impulse: Math.min(length(force) * SECONDS_PER_TICK, lostBy(source)),
        speedBefore,
        speedAfter: clamp(dot(source.motion.velocity, normal), 0, speedBefore),
      },
    ];
  });
}
