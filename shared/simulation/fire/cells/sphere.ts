import type { Vec3 } from '../../../geometry/vec3';
import { cellAddress, NO_CELL } from '../cellAddress';

/** An action works on the air within this many cells, however large its radius. */
const LARGEST_RADIUS = 16;

/** The addresses of the cells whose centres are in a sphere. */
export function cellsInSphere(centre: Vec3, radius: number, cellSize: number): number[] {
  const reach = Math.min(LARGEST_RADIUS, radius / cellSize);
  const [x, y, z] = centre.map((metres) => metres / cellSize - 0.5);
  const addresses: number[] = [];
  for (let k = Math.ceil(z - reach); k <= z + reach; k++) {
    for (let j = Math.ceil(y - reach); j <= y + reach; j++) {
      for (let i = Math.ceil(x - reach); i <= x + reach; i++) {
        if ((i - x) * (i - x) + (j - y) * (j - y) + (k - z) * (k - z) > reach * reach) continue;
        const address = cellAddress(i, j, k);
        if (address !== NO_CELL) addresses.push(address);
      }
    }
  }
  return addresses;
}
