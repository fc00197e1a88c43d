import { box, link } from '../../testing/runs';

/** Two storeys on four posts, 4 m square about `x`. Losing the two posts of a side compromises it. */
export function cabin(id: string, x = 0): object {
  const corners = ['ne', 'nw', 'se', 'sw'];
  const parts = [0, 1].flatMap((storey) => [
    box(`${id}-deck${storey}`, [x, 3.1 + 3.2 * storey, 0], [4.2, 0.2, 4.2], { health: 2000 }),
    ...corners.map((corner) =>
      box(
        `${id}-${corner}${storey}`,
        [x + (corner[1] === 'e' ? 2 : -2), 1.5 + 3.2 * storey, corner[0] === 's' ? 2 : -2],
        [0.2, 3, 0.2],
        { grounded: storey === 0, health: 200 },
      ),
    ),
  ]);
  const links = corners.flatMap((corner) => [
    link(`${id}-${corner}0`, `${id}-deck0`),
    link(`${id}-deck0`, `${id}-${corner}1`),
    link(`${id}-${corner}1`, `${id}-deck1`),
  ]);
  return { id, totalHealth: 20, parts, links };
}
