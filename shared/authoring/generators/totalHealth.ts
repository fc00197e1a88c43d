/** The share of a building's summed integrity costs that makes a fair total health. */
const SHARE_OF_COSTS = 0.25;

export function roundedHealth(health: number): number {
  return health >= 20 ? Math.round(health / 10) * 10 : Number(health.toPrecision(2));
}

/** With the default threshold, the building is compromised once about a sixth of it is lost. */
export function suitableTotalHealth(summedCosts: number): number {
  return roundedHealth(summedCosts * SHARE_OF_COSTS);
}
