import { gapBetween } from '../../geometry/contact';
import { boundsOfSolid } from '../../geometry/solid';
import { inverse, rotate } from '../../geometry/quat';
import { distance, dot, length } from '../../geometry/vec3';
import type { Project } from '../../project/project';
import { actionSchema } from '../../project/schema';
import { RapierPhysics } from '../physics/rapier/rapierPhysics';
import { Rules } from '../rules/rules';
import { GRAVITY, SECONDS_PER_TICK, tickAt } from '../state/clock';
import { velocityAt } from '../state/motion';
import { totalMass, type SimPart } from '../state/parts';
import { RunState } from '../state/runState';

/** Joules, taking it for a box. */
function energyOf({ mass, size: [a, b, c], position, rotation, motion }: SimPart): number {
  const velocity = velocityAt(motion, position);
  const [x, y, z] = rotate(inverse(rotation), motion.spin);
  const turning =
    ((b * b + c * c) * x * x + (a * a + c * c) * y * y + (a * a + b * b) * z * z) / 12;
  return mass * (GRAVITY * position[1] + (dot(velocity, velocity) + turning) / 2);
}

export interface Audit {
  /** The largest rise in energy that no weapon or bias explains, as metres of lifting everything. */
  gain: number;
  /** Metres: the most that a part rose above the building, and the farthest that one ended away. */
  overshoot: number;
  farthest: number;
  /** Seconds: when it had first been still for a second. Then the metres that a part moved after. */
  restedAt: number | null;
  stirred: number;
  /** Metres: how far a loose part ended inside another part or the ground. */
  embedded: number;
}

/** Runs the rules and the physics alone. `meddle` may add to each tick's changes. */
export function auditEnergy(
  project: Project,
  actions: object[],
  seconds: number,
  meddle?: (state: RunState) => void,
): Audit {
  const state = new RunState(project, 1);
  const [rules, physics] = [new Rules(state), new RapierPhysics(state)];
  const { town, log } = state;
  for (const action of actions) rules.schedule(actionSchema.parse(action));
  const top = Math.max(...town.buildings.map(({ bounds }) => bounds.max[1]));
  const audit: Audit = {
    gain: 0,
    overshoot: 0,
    farthest: 0,
    restedAt: null,
    stirred: 0,
    embedded: 0,
  };
  let [unexplained, stillTicks] = [0, 0];
  let restingPlaces = town.parts.map(({ position }) => position);
  for (; log.tick < tickAt(seconds); log.tick++) {
    const changes = rules.decide([]);
    meddle?.(state);
    const moving = [...state.scene.movable];
    const before = moving.map(energyOf);
    rules.observe(physics.step([...changes, ...state.changes.splice(0)]));
    let gained = moving.reduce((sum, part, i) => sum + energyOf(part) - before[i], 0);
    for (const change of changes) {
      if (change.type !== 'pull') continue;
      for (const { mass, motion, position } of change.parts) {
        gained -= mass * dot(change.acceleration, velocityAt(motion, position)) * SECONDS_PER_TICK;
      }
    }
    // What a part that gave way hands back was lost in the step before, and is no gain.
    const explained = changes.some(({ type }) => type === 'push' || type === 'break_through');
    unexplained = explained ? 0 : Math.max(0, unexplained + gained);
    audit.gain = Math.max(audit.gain, unexplained / (GRAVITY * totalMass(town.parts)));
    for (const { position, index } of moving) {
      audit.overshoot = Math.max(audit.overshoot, position[1] - top);
      if (audit.restedAt === null || index >= restingPlaces.length) continue;
      audit.stirred = Math.max(audit.stirred, distance(position, restingPlaces[index]));
    }
    const isStill = (part: SimPart) =>
      !part.standing && length(velocityAt(part.motion, part.position)) < 0.05;
    stillTicks = moving.length > 0 && moving.every(isStill) ? stillTicks + 1 : 0;
    if (audit.restedAt === null && stillTicks === tickAt(1)) {
      audit.restedAt = log.tick * SECONDS_PER_TICK;
      restingPlaces = town.parts.map(({ position }) => position);
    }
  }
  physics.dispose();
  const level = ({ position, authored }: SimPart) =>
    length([position[0] - authored.position[0], 0, position[2] - authored.position[2]]);
  for (const part of state.scene.movable) {
    const others = state.scene.partsIn(part.bounds).filter(({ body }) => body !== part.body);
    const depths = others.map((other) => -gapBetween(part, other));
    audit.embedded = Math.max(audit.embedded, -boundsOfSolid(part).min[1], ...depths);
  }
  return { ...audit, farthest: Math.max(...town.parts.map(level)) };
}
