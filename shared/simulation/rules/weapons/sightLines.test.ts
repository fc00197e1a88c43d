import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { fromEuler, rotate } from '../../../geometry/quat';
import { add, type Vec3 } from '../../../geometry/vec3';
import { buildingOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import { box, reportAfter } from '../../testing/runs';

beforeAll(loadPhysics);

const HEALTH = 5000;

/** What two weapons deal to a target behind four blocks that meet in a cross, `gap` metres apart. */
function damageThrough(gap: number, yaw: number, place: Vec3, [x, y]: readonly number[]) {
  const turned = (point: Vec3) => rotate(fromEuler([0, yaw, 0]), point);
  const at = (point: Vec3) => [...add(place, turned(point))];
  const fields = { grounded: true, health: HEALTH, rotation: [0, yaw, 0] };
  const blocks = [-1, 1].flatMap((side) =>
    [0, 1].map((row) =>
      box(
        `block${side}${row}`,
        at([side * (1 + gap / 2), 0.5 + row * (1 + gap), 0]),
        [2, 1, 0.3],
        fields,
      ),
    ),
  );
  const parts = [...blocks, box('target', at([0, 1, -0.6]), [1, 2, 0.2], fields)];
  const origin = at([x, y, 0.5]);
  return [
    { type: 'shot', origin, direction: turned([0, 0, -1]) },
    { type: 'dynamite', position: origin },
  ].map((action) => HEALTH - reportAfter(buildingOf({ parts }), [action]).parts.target.health);
}

it('neither a flush seam nor the foot of a wall lets a shot or a blast through', () => {
  const metres = fc.integer({ min: -40_000, max: 40_000 }).map((tenths) => tenths / 10);
  const lines = fc.constantFrom([0, 0.5], [0.3, 1], [0, 1], [0.3, 0], [0, 0]);
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 359 }), metres, metres, lines, (yaw, x, z, line) => {
      const [shot, blast] = damageThrough(0, yaw, [x, 0, z], line);
      expect(shot).toBe(0);
      expect(blast).toBeCloseTo(45);
    }),
    { seed: 5, numRuns: 60 },
  );
});

it('a gap of a centimetre does', () => {
  const [shot, blast] = damageThrough(0.01, 30, [0, 0, 0], [0, 0.5]);
  expect(shot).toBe(10);
  expect(blast).toBeCloseTo(180);
});
