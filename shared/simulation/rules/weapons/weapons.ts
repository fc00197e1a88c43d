import { addScaled, distance, scale, subtract, ZERO } from '../../../geometry/vec3';
import type { Charge } from '../../state/changes';
import type { Cause } from '../../state/events';
import type { Harm, SimPart } from '../../state/parts';
import type { RunState } from '../../state/runState';
import { blastRadius, exposuresTo, partsWithin, throwOf } from './dynamite';
import type { ShotEnd } from './shot';

type LitCharge = Charge & { readonly cause: Cause };

function byPlace(a: LitCharge, b: LitCharge): number {
  const [x, y, z] = subtract(a.position, b.position);
  return x || y || z || a.sticks - b.sticks || (a.cause ?? -1) - (b.cause ?? -1);
}

/** Charges that a chain of short gaps joins are one, at the centre of their sticks. */
function merged(charges: readonly LitCharge[], samePlace: number): LitCharge[] {
  const left = new Set([...charges].sort(byPlace));
  const places: LitCharge[] = [];
  for (const first of left) {
    const group = [first];
    left.delete(first);
    for (const { position } of group) {
      for (const other of left) {
        if (distance(other.position, position) <= samePlace && left.delete(other))
          group.push(other);
      }
    }
    const sticks = group.reduce((sum, charge) => sum + charge.sticks, 0);
    const offset = group.reduce(
      (sum, charge) => addScaled(sum, subtract(charge.position, first.position), charge.sticks),
      ZERO,
    );
    const { cause } = group.reduce((a, b) => (b.sticks > a.sticks ? b : a));
    places.push({ position: addScaled(first.position, offset, 1 / sticks), sticks, cause });
  }
  return places;
}

/** Gathers one tick's harm, so that all of it is judged on the state at the start of the tick. */
export class Weapons {
  private readonly harms: Harm[] = [];
  private readonly charges: LitCharge[] = [];

  constructor(private readonly state: RunState) {}

  harm(part: SimPart, amount: number, cause: Cause): void {
    this.harms.push({ part, amount, hit: { kind: 'direct', cause, direction: ZERO } });
  }

  detonate(charge: Charge, cause: Cause): void {
    this.charges.push({ position: charge.position, sticks: charge.sticks, cause });
  }

  landBullet({ part, point, direction }: ShotEnd, amount: number, cause: Cause): void {
    const { changes, gameplay } = this.state;
    changes.push({ type: 'bullet', part, point, direction });
    if (!part) return;
    const impulse = Math.min(gameplay.shotImpulse * amount, gameplay.shotThrowSpeed * part.mass);
    const push = { impulse: scale(direction, impulse), point };
    this.harms.push({ part, amount, hit: { kind: 'shot', cause, direction }, push });
  }

  takeHarms(): Harm[] {
    const { changes, gameplay, scene } = this.state;
    for (const { cause, ...charge } of merged(this.charges.splice(0), gameplay.samePlaceDistance)) {
      const parts = partsWithin(charge, scene, gameplay);
      for (const exposure of exposuresTo(charge, parts, this.state)) {
        const { solid: part, damage: amount, direction } = exposure;
        const push = throwOf(exposure, gameplay);
        this.harms.push({ part, amount, hit: { kind: 'blast', cause, direction }, push });
      }
      changes.push({ type: 'blast', charge, radius: blastRadius(charge.sticks, gameplay), cause });
    }
    return this.harms.splice(0);
  }
}
