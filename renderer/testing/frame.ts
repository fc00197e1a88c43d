import { buildingOf } from '../../shared/testing/projects';

/** Two posts with a wall between them, and a crate in front. */
export const FRAME = buildingOf({
  totalHealth: 10,
  parts: [
    { id: 'west', kind: 'post', position: [-2, 1.5, 0], size: [0.2, 3, 0.2], grounded: true },
    { id: 'east', kind: 'post', position: [2, 1.5, 0], size: [0.2, 3, 0.2], grounded: true },
    { id: 'wall', kind: 'wall', position: [0, 1.5, 0], size: [3.8, 3, 0.05] },
    { id: 'crate', position: [0, 0.25, 3], size: [0.5, 0.5, 0.5] },
  ],
  links: [
    { a: 'west', b: 'wall', type: 'SURFACE' },
    { a: 'east', b: 'wall', type: 'SURFACE' },
  ],
});
