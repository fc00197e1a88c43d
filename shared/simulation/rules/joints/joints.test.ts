import { beforeAll, describe, expect, it } from 'vitest';
import { rotate } from '../../../geometry/quat';
import { distance, type Vec3 } from '../../../geometry/vec3';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import type { Simulation } from '../../run/simulation';
import { advance, box, destroy, link, post, reportAfter, start } from '../../testing/runs';
import { loadsIn, rig, rope, UNBREAKABLE, weight } from '../../testing/rigs';
import { expectTangleSound } from '../../testing/tangle';

beforeAll(loadPhysics);

const positionOf = (run: Simulation, id: string): Vec3 => run.view.town.partsById.get(id)!.position;

/** Degrees about Z that the part has turned, within half a circle. */
function turnOf(run: Simulation, id: string): number {
  const [x, y] = rotate(run.view.town.partsById.get(id)!.rotation, [1, 0, 0]);
  return (Math.atan2(y, x) * 180) / Math.PI;
}

function hanging(mass: number, fields: object = {}) {
  const joint = rope('r', 'w', [0, 9, 0], { forceThreshold: 200, ...fields });
  return rig([weight('w', [0, 8, 0], mass)], [joint]);
}

describe('breaking', () => {
  it('comes in the tick after the force passes the threshold, and never below it', () => {
    const run = advance(start(hanging(25)), 1);
    expect(loadsIn(run)[0].force).toBeGreaterThan(200);
    expect(run.report().joints.r.brokenAt).toBeNull();
    expect(advance(run, 1).report().events).toMatchObject([
      { type: 'joint_broken', joint: 'r', by: 'force', tick: 1 },
    ]);
    expect(positionOf(advance(run, 30), 'w')[1]).toBeLessThan(7);
    expect(reportAfter(hanging(20), [], 300).joints.r.brokenAt).toBeNull();
  });

  it('comes from torque alone on a long arm', () => {
    const eventsWith = (reach: number) => {
      const weld = { id: 'j', type: 'weld', a: 'w', anchor: [0, 3, 0] };
      return reportAfter(rig([weight('w', [reach, 3, 0], 10)], [weld]), [], 10).events;
    };
    expect(eventsWith(0.6)).toMatchObject([{ type: 'joint_broken', by: 'torque' }]);
    expect(eventsWith(0.4)).toEqual([]);
  });

  it('follows a shot that jerks a sleeping weight, and names the shot as its cause', () => {
    const shot = { at: 5, type: 'shot', origin: [0.05, 8.5, 0], direction: [0, -1, 0] };
    const [action, broken] = reportAfter(hanging(10), [shot], 303).events;
    expect(broken).toMatchObject({ type: 'joint_broken', tick: 301, cause: action.id });
  });

  it('follows a bullet through the rope only if it is shootable', () => {
    const brokenAt = (shootable: boolean, x: number) => {
      const shot = { at: 0.5, type: 'shot', origin: [x, 8.6, 5], direction: [0, 0, -1] };
      return reportAfter(hanging(5, { shootable }), [shot], 40).joints.r.brokenAt;
    };
    expect([brokenAt(true, 0.03), brokenAt(true, 0.1), brokenAt(false, 0)]).toEqual([
      0.5,
      null,
      null,
    ]);
  });

  it('leaves a tendon that holds at its length and then fails', () => {
    const run = advance(start(hanging(25, { makeTendon: true })), 175);
    expect(run.report().joints.r.brokenAt).not.toBeNull();
    // 1.5 m, and g ÷ 20 of stretch.
    expect(9 - positionOf(run, 'w')[1]).toBeCloseTo(1.99, 1);
    advance(run, 120);
    expect(run.report().events[1]).toMatchObject({ type: 'tendon_broken', tick: 181, cause: 0 });
    expect(positionOf(run, 'w')[1]).toBeLessThan(1);
    expect(reportAfter(hanging(25), [], 175).parts.w.position[1]).toBeLessThan(1);
  });
});

describe('motors, limits and springs', () => {
  const wheel = (fields: object, x = 0) =>
    start(
      rig(
        [box('w', [x, 3, 0], [1, 0.2, 0.2], { mass: 10 })],
        [
          {
            id: 'j',
            type: 'revolute',
            a: 'w',
            anchor: [0, 3, 0],
            axis: [0, 0, 1],
            ...UNBREAKABLE,
            ...fields,
          },
        ],
      ),
    );

  it('turns a load at the motor’s speed, however slow, unless it is too heavy', () => {
    expect(
      turnOf(advance(wheel({ motor: { speed: 60, maxForce: 100 } }, 0.5), 60), 'w'),
    ).toBeCloseTo(60, -1);
    expect(
      turnOf(advance(wheel({ motor: { speed: 60, maxForce: 30 } }, 0.5), 30), 'w'),
    ).toBeLessThan(-10);
    expect(turnOf(advance(wheel({ motor: { speed: 1 } }), 600), 'w')).toBeCloseTo(10, 0);
  });

  it('stops a hinge at its limit, where it bears the moment', () => {
    const run = advance(wheel({ limits: [-30, 0] }, 0.5), 90);
    expect(turnOf(run, 'w')).toBeCloseTo(-30, 0);
    expect(loadsIn(run)[0].torque).toBeCloseTo(49 * Math.cos(Math.PI / 6), 0);
  });

  it('swings back on a spring', () => {
    const shot = { at: 0, type: 'shot', origin: [0.4, 5, 0], direction: [0, -1, 0] } as const;
    const turnAfter = (spring: number): number => {
      const run = wheel({ spring });
      run.schedule(shot);
      return Math.abs(turnOf(advance(run, 200), 'w'));
    };
    expect(turnAfter(1)).toBeLessThan(2);
    expect(turnAfter(0)).toBeGreaterThan(20);
  });

  it('slides along its axis only, and turns back at a limit if it reverses', () => {
    const slid = (reverses: boolean): Vec3 => {
      const motor = { speed: 1, maxForce: 500, reverses };
      const slide = {
        id: 'j',
        type: 'prismatic',
        a: 'w',
        axis: [0, 0, -2],
        limits: [0, 1],
        motor,
        ...UNBREAKABLE,
      };
      const parts = [weight('w', [0, 2, 0], 5, { rotation: [20, 40, 0] })];
      return reportAfter(rig(parts, [slide]), [], 90).parts.w.position;
    };
    expect(distance(slid(false), [0, 2, -1])).toBeLessThan(0.01);
    expect(distance(slid(true), [0, 2, -0.5])).toBeLessThan(0.06);
  });

  it('props a weight up at a distance joint’s least length', () => {
    const heightWith = (limits: number[]): number =>
      reportAfter(rig([weight('w', [0, 3, 0], 5)], [rope('r', 'w', [0, 1, 0], { limits })]), [], 50)
        .parts.w.position[1];
    expect(heightWith([1.8, 2])).toBeCloseTo(2.8, 1);
    expect(heightWith([0, 2])).toBeLessThan(1);
  });
});

describe('a joint on a building', () => {
  const gallows = rig(
    [
      post('foot', 0),
      post('post', 0, 1, { health: 1e6 }),
      box('arm', [1, 6.1, 0], [2.2, 0.2, 0.2], { health: 1e6 }),
      weight('w', [1.5, 5, 0], 5),
    ],
    [rope('r', 'w', [1.5, 6.1, 0], { b: 'arm', anchorB: undefined })],
    [link('foot', 'post'), link('post', 'arm')],
  );

  it('follows its part as the section falls and splits', () => {
    const run = start(gallows, [destroy('foot', 0.1), destroy('post', 0.4)]);
    const length = distance(positionOf(run, 'w'), positionOf(run, 'arm'));
    advance(run, 40);
    run.schedule({ at: 0.7, type: 'dynamite', position: positionOf(run, 'w'), sticks: 1 });
    for (let tick = 0; tick < 120; tick++) {
      run.step();
      expect(distance(positionOf(run, 'w'), positionOf(run, 'arm'))).toBeLessThan(length + 0.05);
    }
    expect(positionOf(run, 'w')[1]).toBeLessThan(1.5);
    expect(run.report().joints.r.brokenAt).toBeNull();
  });

  it('ends when its part is destroyed', () => {
    const { events, joints, parts } = reportAfter(gallows, [destroy('arm', 4)], 300);
    const destroyed = events.find(({ type }) => type === 'part_destroyed');
    expect(events).toContainEqual(expect.objectContaining({ by: 'part', cause: destroyed?.id }));
    expect(joints.r.brokenAt).toBe(4);
    expect(parts.w.position[1]).toBeLessThan(2);
  });
});

it('a tangle of random joints stays finite, and runs the same in any file order', () => {
  expectTangleSound(1);
});
