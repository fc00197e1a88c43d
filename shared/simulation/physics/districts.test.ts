import { beforeAll, expect, it } from 'vitest';
import { add, distance, subtract, type Vec3 } from '../../geometry/vec3';
import { buildingOf } from '../../testing/projects';
import { RunState } from '../state/runState';
import { loadsIn, rig, rope, UNBREAKABLE, weight } from '../testing/rigs';
import { advance, box, start } from '../testing/runs';
import { Districts } from './districts';
import { loadPhysics } from './rapier/bodies/loadPhysics';

beforeAll(loadPhysics);

it('parts share a district if one could fall or be thrown on the other', () => {
  const areTogether = (gap: number, height: number) => {
    const parts = [box('a', [0, height, 0], [1, 1, 1]), box('b', [gap, 1, 0], [1, 1, 1])];
    const state = new RunState(buildingOf({ parts }), 1);
    const districts = new Districts(state);
    return districts.of(state.parts[0]) === districts.of(state.parts[1]);
  };
  expect([areTogether(45, 1), areTogether(120, 1), areTogether(120, 90)]).toEqual([
    true,
    false,
    true,
  ]);
});

it('a pendulum and a slow motor behave alike in the middle and at the limits, all in one run', () => {
  const places: Vec3[] = [
    [0, 5, 0],
    [4990, 5, -4990],
    [-4990, 4990, 4990],
  ];
  const project = rig(
    places.flatMap((place, i) => [
      weight(`bob${i}`, [...add(place, [1, 0, 0])], 10),
      box(`sail${i}`, [...add(place, [1, 0, 3])], [2, 0.2, 0.2]),
    ]),
    places.flatMap((place, i) => [
      rope(`${i}-rope`, `bob${i}`, [...place]),
      {
        id: `${i}-shaft`,
        type: 'revolute',
        a: `sail${i}`,
        anchor: add(place, [0, 0, 3]),
        axis: [0, 1, 0],
        motor: { speed: 5 },
        ...UNBREAKABLE,
      },
    ]),
  );
  const simulation = advance(start(project), 300);
  const [{ parts }, loads] = [simulation.report(), loadsIn(simulation)];
  simulation.dispose();
  const offsetOf = (name: string, i: number) => subtract(parts[`${name}${i}`].position, places[i]);
  expect(distance(offsetOf('sail', 0), [1, 0, 3])).toBeGreaterThan(0.3);
  for (const i of [1, 2]) {
    for (const name of ['bob', 'sail']) {
      expect(distance(offsetOf(name, i), offsetOf(name, 0))).toBeLessThan(0.01);
    }
    for (const j of [0, 1]) expect(loads[2 * i + j].force / loads[j].force).toBeCloseTo(1, 1);
  }
});
