/** One of a group of bodies that joints tie together. */
export interface JointedMass {
  /** Kilograms. */
  readonly mass: number;
  /** True if a load on one of its joints must go through it to another. */
  readonly passesLoadOn: boolean;
}

export const FEWEST_PASSES = 9;
const MOST_PASSES = 400;
const PASSES_PER_ROOT = 5;
/** Up to here, as in a ragdoll, the fewest will do. More would slow every body that the group touches. */
const STIFF_ENOUGH = 150;

/**
 * The solver passes to add for a group, so that a heavy load does not stretch a light chain. The
 * stretch grows with the load over each link's mass, and falls with the square of the passes.
 */
export function extraPassesFor(group: readonly JointedMass[]): number {
  const load = group.reduce((sum, { mass }) => sum + mass, 0);
  const softness = group.reduce(
    (sum, { mass, passesLoadOn }) => sum + (passesLoadOn ? load / mass : 0),
    0,
  );
  if (softness <= STIFF_ENOUGH) return FEWEST_PASSES;
  return Math.min(MOST_PASSES, Math.ceil(PASSES_PER_ROOT * Math.sqrt(softness)));
}
