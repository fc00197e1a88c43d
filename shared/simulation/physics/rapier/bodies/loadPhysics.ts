import { init } from '@dimforge/rapier3d-deterministic-compat';

let loading: Promise<void> | null = null;
let loaded = false;

/** Compiles the physics engine, once. Await it before making a `Simulation`. */
export function loadPhysics(): Promise<void> {
  loading ??= init().then(() => {
    loaded = true;
  });
  return loading;
}

export function requirePhysics(): void {
  if (!loaded) throw new Error('The physics engine is not loaded: await loadPhysics() first.');
}
