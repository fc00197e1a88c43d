import type { Impact } from '../../physics/rapier/impacts';

/** The joules of an impact that cost each side one point of health. */
const JOULES_PER_DAMAGE = 100;

export interface ImpactDamage extends Impact {
  /** Before the material's multiplier. */
  readonly damage: number;
  /** The share of the energy that was spent: less than 1 where a standing part gave way. */
  readonly usedShare: number;
}

/** What an impact costs its part. Ask for all of a step's impacts before applying any. */
export function impactDamageOf(impact: Impact, impactDamageScale: number): ImpactDamage {
  const damage = impact.far ? 0 : (impact.energy / JOULES_PER_DAMAGE) * impactDamageScale;
  const obstacle = impact.part.standing ? impact.part : impact.other;
  const dealt = obstacle?.standing ? damage * obstacle.material.damageMultipliers.impact : 0;
  const usedShare = obstacle && dealt > obstacle.health ? obstacle.health / dealt : 1;
  if (impact.part.standing) return { ...impact, damage, usedShare };
  // A pane of glass cannot hurt a falling beam by more than it took to break it.
  return { ...impact, energy: impact.energy * usedShare, damage: damage * usedShare, usedShare };
}
