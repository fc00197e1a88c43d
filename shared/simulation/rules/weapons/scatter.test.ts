import { beforeAll, expect, it } from 'vitest';
import { buildingOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import type { Report } from '../../run/report';
import { box, reportAfter } from '../../testing/runs';

beforeAll(loadPhysics);

const wall = buildingOf({
  parts: [box('wall', [0, 2, 0], [4, 4, 0.2], { grounded: true, health: 1000 })],
});
const shotgun = (range: number) => ({
  type: 'shotgun',
  origin: [0, 2, range],
  direction: [0, 0, -1],
});
const STRAY = { type: 'stray', building: 'b', shots: 10, duration: 1 };
const landings = ({ events }: Report) => events.filter((event) => event.type === 'shot_landed');

it('every pellet of a shotgun hits from close by, and most miss from far away', () => {
  expect(reportAfter(wall, [shotgun(3)]).parts.wall.health).toBe(960);
  expect(reportAfter(wall, [shotgun(100)]).parts.wall.health).toBeGreaterThan(980);
});

it('stray fire is one action, whose shots are spread over its duration', () => {
  const report = reportAfter(wall, [STRAY], 60);
  expect(report.parts.wall.health).toBe(900);
  expect(report.events.filter(({ type }) => type === 'action')).toHaveLength(1);
  expect(landings(report).map(({ tick, cause }) => [tick, cause])).toEqual(
    Array.from({ length: 10 }, (_, shot) => [shot * 6, 0]),
  );
});

it.each([shotgun(3), STRAY])(
  'where $type shots land depends on the seed, and not on other actions',
  (action) => {
    const hits = (actions: object[], seed: number) =>
      landings(reportAfter(wall, actions, 60, seed)).map(({ hit }) => hit);
    expect(hits([{ type: 'wind', velocity: [1, 0, 0] }, action], 1)).toEqual(hits([action], 1));
    expect(hits([action], 2)).not.toEqual(hits([action], 1));
  },
);
