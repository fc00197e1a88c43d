import { scale, ZERO, type Vec3 } from '../../geometry/vec3';
import { canOpen } from '../../project/derived';
import type { Action, ActionOf } from '../../project/schema';
import type { DueStep } from './actionQueue';
import type { Cause } from '../state/events';
import { Random } from '../state/random';
import type { Run } from '../run/run';
import type { SimSolid } from '../state/simSolid';
import { SimPart } from '../state/parts';
import { blastRadius, exposuresTo, throwOf } from './weapons/dynamite';
import { PELLET_DAMAGE, pelletAims, strayAim } from './weapons/scatter';
import {
  SHOT_DAMAGE,
  SHOT_IMPULSE,
  TOP_SHOT_THROW,
  traceShot,
  type Aim,
  type ShotEnd,
} from './weapons/shot';

/** A weapon's impulse, in N·s. It waits for the physics step, to throw what the weapon freed. */
export interface Push {
  readonly solid: SimSolid;
  readonly impulse: Vec3;
  readonly point: Vec3;
  readonly cause: Cause;
}

function strike(run: Run, end: ShotEnd | null, damage: number, cause: Cause): Push[] {
  if (!end?.part) return [];
  const { part, point, direction } = end;
  run.structure.applyDamage(part, damage, { kind: 'shot', cause, direction });
  const carried = (SHOT_IMPULSE * damage) / SHOT_DAMAGE;
  const impulse = scale(direction, Math.min(carried, part.mass * TOP_SHOT_THROW));
  return [{ solid: part, impulse, point, cause }];
}

function shoot(run: Run, action: ActionOf<'shot'>): Push[] {
  const end = traceShot(action, run.pieces.targets);
  const cause = run.log.emit({ type: 'action', action, ...(end && { hit: end.point }) }, null);
  return strike(run, end, SHOT_DAMAGE, cause);
}

/** One of the many bullets of a single action, which is its `cause`. */
function fireBullet(run: Run, aim: Aim, damage: number, cause: Cause): Push[] {
  const end = traceShot(aim, run.pieces.targets);
  if (end) run.log.emit({ type: 'shot_landed', origin: aim.origin, hit: end.point }, cause);
  return strike(run, end, damage, cause);
}

/** Named by the action itself, so that other events and actions never change where it scatters. */
function scatterOf(run: Run, action: Action, step: number): Random {
  const target = action.type === 'stray' ? action.building : '';
  return new Random(run.seed, `${action.type}/${target}/${run.log.tick}/${step}`);
}

function fireStrayShot(run: Run, action: ActionOf<'stray'>, shot: number, cause: Cause): Push[] {
  const building = run.town.buildings.find(({ authored }) => authored.id === action.building);
  const targets = building?.parts.filter((part) => part.state !== 'destroyed') ?? [];
  if (!building || targets.length === 0) return [];
  const centres = targets.map((part) => part.position);
  const aim = strayAim(building.bounds, centres, scatterOf(run, action, shot));
  return fireBullet(run, aim, SHOT_DAMAGE, cause);
}

export function detonate(
  run: Run,
  action: Pick<ActionOf<'dynamite'>, 'position' | 'sticks'>,
  cause: Cause,
): Push[] {
  const exposures = exposuresTo(action, run.scene);
  for (const { solid, damage, direction } of exposures) {
    if (solid instanceof SimPart) {
      run.structure.applyDamage(solid, damage, { kind: 'blast', cause, direction });
    }
  }
  run.fire.blast(action.position, blastRadius(action.sticks), cause);
  return exposures.map((exposure) => ({ solid: exposure.solid, cause, ...throwOf(exposure) }));
}

function setOpen(run: Run, part: SimPart, open: boolean): void {
  if (!canOpen(part.authored) || !part.standing || part.open === open) return;
  part.open = open;
  if (open) run.bodies.remove(part);
  else run.bodies.restore(part);
  run.fire.solidChanged(part);
  run.changed.add(part);
}

/** Carries out an action that is due, and gives the pushes that it owes. */
export function perform(run: Run, { action, index, begun }: DueStep): Push[] {
  if (action.type === 'shot') return shoot(run, action);
  const cause = (begun.cause ??= run.log.emit({ type: 'action', action }, null));
  switch (action.type) {
    case 'shotgun':
      return pelletAims(action, scatterOf(run, action, index)).flatMap((aim) =>
        fireBullet(run, aim, PELLET_DAMAGE, cause),
      );
    case 'stray':
      return fireStrayShot(run, action, index, cause);
    case 'viewpoint':
      run.distance.moveViewpoint(action.position);
      return [];
    case 'dynamite':
      return detonate(run, action, cause);
    case 'damage': {
      const hit = { kind: 'direct', cause, direction: ZERO } as const;
      run.structure.applyDamage(run.partNamed(action.part), action.amount, hit);
      return [];
    }
    case 'open':
    case 'close':
      setOpen(run, run.partNamed(action.part), action.type === 'open');
      return [];
    default:
      run.fire.act(action, cause);
      return [];
  }
}
