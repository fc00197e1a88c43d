import type { Object3D } from 'three';

/** Part of the picture. It follows the stores by itself, outside React. */
export interface Layer {
  readonly objects: readonly Object3D[];
  /** Brings it up to date. Runs before every frame, so it must be cheap when nothing changed. */
  update(): void;
  dispose(): void;
}

/** Gives an `update` that calls `redraw` only when one of the inputs is a different value. */
export function whenChanged(inputs: () => readonly unknown[], redraw: () => void): () => void {
  let previous: readonly unknown[] | null = null;
  return () => {
    const current = inputs();
    if (previous?.every((value, i) => value === current[i])) return;
    previous = current;
    redraw();
  };
}
