import type { Object3D } from 'three';
import type { Layer } from '../../editor';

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

interface Batch {
  readonly object: Object3D;
  clear(): void;
  upload?(): void;
  dispose(): void;
}

/** A layer that empties its batches and calls `draw` to fill them, whenever one of the inputs changes. */
export function batchLayer(
  batches: readonly Batch[],
  inputs: () => readonly unknown[],
  draw: () => void,
): Layer {
  return {
    objects: batches.map(({ object }) => object),
    update: whenChanged(inputs, () => {
      for (const batch of batches) batch.clear();
      draw();
      for (const batch of batches) batch.upload?.();
    }),
    dispose: () => batches.forEach((batch) => batch.dispose()),
  };
}
