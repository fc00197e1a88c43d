/**
 * The indices of points, given as x, y and z of each, in the order of a k-d tree: each half of the
 * `span` places holds one side of a cut across the longest axis, down to runs of `run` places.
 * `span` is `run` times a power of two, and has room for every point.
 */
export function spatialOrder(points: Float32Array, span: number, run: number): Uint32Array {
  const order = new Uint32Array(points.length / 3).map((_, i) => i);
  for (let size = span; size > run; size /= 2) {
    for (let start = 0; start + size / 2 < order.length; start += size) {
      const group = order.subarray(start, start + size);
      select(group, size / 2, points.subarray(longestAxis(group, points)));
    }
  }
  return order;
}

function longestAxis(group: Uint32Array, points: Float32Array): number {
  const extents = [0, 1, 2].map((axis) => {
    let least = Infinity;
    let most = -Infinity;
    for (let i = 0; i < group.length; i++) {
      least = Math.min(least, points[3 * group[i] + axis]);
      most = Math.max(most, points[3 * group[i] + axis]);
    }
    return most - least;
  });
  return Math.max(0, extents.indexOf(Math.max(...extents)));
}

/** Quickselect: moves the `count` points with the least keys to the front. Every third is a key. */
function select(group: Uint32Array, count: number, keys: Float32Array): void {
  for (let first = 0, last = group.length - 1; first < last;) {
    const pivot = keys[3 * group[(first + last) >> 1]];
    let low = first;
    let high = last;
    while (low <= high) {
      while (keys[3 * group[low]] < pivot) low++;
      while (keys[3 * group[high]] > pivot) high--;
      if (low > high) break;
      const point = group[low];
      group[low++] = group[high];
      group[high--] = point;
    }
    if (high < count) first = low;
    if (count < low) last = high;
  }
}
