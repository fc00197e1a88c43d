import { toWorld } from '../../geometry/pose';
import { fromEuler } from '../../geometry/quat';
import { nearestPoint } from '../../geometry/solid';
import { add, addScaled, length, mapVec3, scale, ZERO, type Vec3 } from '../../geometry/vec3';
import type { MaterialDebrisConfig } from '../../project/schema';
import { velocityAt, type Motion } from '../state/motion';
import { tickAt } from '../state/clock';
import type { Random } from '../state/random';
import type { SimPart } from '../state/parts';
import { Fragment } from './fragment';
import { FALLBACK_SHAPE, type FragmentShape } from './fragmentShapes';

/** m/s. Without a cap, a 20 g shard would leave at 500. */
const TOP_EJECT_SPEED = 14;
/** m/s upward, which is a rise of 2.5 m. The game's impulse would send a splinter over the roof. */
const TOP_RISE_SPEED = 7;
/** Metres from the spawn point: sideways and up, and down. */
const SCATTER = 0.3;
const SCATTER_DOWN = 0.1;
/** Radians a second about each axis. */
const TOP_SPIN = 6;
/** m/s. Flung any faster, the embers of a part that crumbles would carry fire metres upwind. */
const TOP_CRUMBLING_SPEED = 3;

/** A part that has burnt crumbles, unless a weapon breaks it. */
function crumbles({ ignitedTick, lastHit }: SimPart): boolean {
  return ignitedTick !== null && lastHit.kind !== 'blast' && lastHit.kind !== 'shot';
}

/** Near the centre of a small part; anywhere in a large one. */
function startingPoint(part: SimPart, random: Random): Vec3 {
  const local = mapVec3(part.size, (extent) => {
    const spread = Math.max(0, extent / 2 - SCATTER);
    return random.between(-spread, spread);
  });
  return add(nearestPoint(part, toWorld(part, local)), [
    random.between(-SCATTER, SCATTER),
    random.between(-SCATTER_DOWN, SCATTER),
    random.between(-SCATTER, SCATTER),
  ]);
}

export function drawFragment(
  { index, loner, tick }: { index: number; loner: boolean; tick: number },
  part: SimPart,
  config: MaterialDebrisConfig,
  shapes: ReadonlyMap<string, FragmentShape>,
  random: Random,
): Fragment {
  const picked = config.shapes.length > 0 ? random.pick(config.shapes) : FALLBACK_SHAPE;
  const shapeIndex = [...shapes.keys()].indexOf(shapes.has(picked) ? picked : FALLBACK_SHAPE);
  const fragment = new Fragment(index, part, {
    shape: [...shapes.values()][shapeIndex],
    shapeIndex,
    loner,
    mass: random.between(...config.fragmentMassRange),
    position: startingPoint(part, random),
    rotation: fromEuler(mapVec3(ZERO, () => random.between(0, 360))),
    endTick: tick + Math.max(1, tickAt(config.lifetime)),
  });
  const { terrain } = part.building;
  const surface = terrain.unburied(fragment.position);
  const floor = surface === fragment.position ? terrain.floor : Math.max(terrain.floor, surface[1]);
  const buried = floor - fragment.bounds.min[1];
  if (buried > 0) {
    fragment.moveTo({
      position: add(fragment.position, [0, buried, 0]),
      rotation: fragment.rotation,
    });
  }
  return fragment;
}

/** The game's impulse, on top of the motion that the part had. */
export function drawLaunch(fragment: Fragment, ejectForce: number, random: Random): Motion {
  const { mass, position, source } = fragment;
  const scatter: Vec3 = [random.between(-1, 1), random.between(0.5, 2), random.between(-1, 1)];
  const impulse = scale(addScaled(scatter, source.lastHit.direction, mass), ejectForce);
  const velocity = addScaled(velocityAt(source.motion, position), impulse, 1 / mass);
  const speed = length(velocity);
  const top = crumbles(source) ? TOP_CRUMBLING_SPEED : TOP_EJECT_SPEED;
  const [x, y, z] = speed > top ? scale(velocity, top / speed) : velocity;
  // Each has its own ceiling, or the light ones would all turn at one height.
  const topRise = TOP_RISE_SPEED * random.between(0.6, 1);
  return {
    centre: position,
    velocity: [x, Math.min(y, topRise), z],
    spin: mapVec3(ZERO, () => random.between(-1, 1) * Math.min(TOP_SPIN, speed)),
  };
}
