import { scale, ZERO, type Vec3 } from '../geometry/vec3';
import { canOpen } from '../project/derived';
import type { Action, ActionOf } from '../project/schema';
import type { Cause } from './events';
import type { Run } from './run';
import type { SimSolid } from './simSolid';
import { SimPart } from './structure/state';
import { blastRadius, exposuresTo, throwOf } from './weapons/dynamite';
import { SHOT_DAMAGE, SHOT_IMPULSE, TOP_SHOT_THROW, traceShot } from './weapons/shot';

/** A weapon's impulse, in N·s. It waits for the physics step, to throw what the weapon freed. */
export interface Push {
  readonly solid: SimSolid;
  readonly impulse: Vec3;
  readonly point: Vec3;
  readonly cause: Cause;
}

function shoot(run: Run, action: ActionOf<'shot'>): Push[] {
  const end = traceShot(action, run.town.parts);
  const cause = run.log.emit({ type: 'action', action, ...(end && { hit: end.point }) }, null);
  if (!end?.part) return [];
  const { part, point, direction } = end;
  run.structure.applyDamage(part, SHOT_DAMAGE, { kind: 'shot', cause, direction });
  const impulse = scale(direction, Math.min(SHOT_IMPULSE, part.mass * TOP_SHOT_THROW));
  return [{ solid: part, impulse, point, cause }];
}

function detonate(run: Run, action: ActionOf<'dynamite'>, cause: Cause): Push[] {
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
export function perform(run: Run, action: Action): Push[] {
  if (action.type === 'shot') return shoot(run, action);
  const cause = run.log.emit({ type: 'action', action }, null);
  switch (action.type) {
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
