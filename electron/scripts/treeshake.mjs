/**
 * The simulation has one index, and importing it runs nothing. Saying so keeps the physics engine,
 * which is megabytes, out of every bundle that only wants a constant from it.
 */
export const treeshake = {
  moduleSideEffects: [{ test: /[\\/]shared[\\/]simulation[\\/]/, sideEffects: false }],
};
