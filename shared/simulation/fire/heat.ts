// The gas kernels read this file too, so it must stay valid AssemblyScript.

/** °C. Every `heat` is in degrees above this. */
export const AMBIENT = 20;
export const MOST_HEAT = 1500;
