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
