import { beforeAll, describe, expect, it } from 'vitest';
import { exportMission } from '../../../export/exportMission';
import { readProject } from '../../../project/file/open/readProject';
import { buildingOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import type { Simulation } from '../../run/simulation';
import { advance, box, destroy, reportAfter, start } from '../../testing/runs';
import { BIT_FIELD, BIT_STRIDE } from '../../run/piecesFrame';

beforeAll(loadPhysics);

const CUBE = [0.2, 0.2, 0.2];

function dropped(height: number, mass: number, fields: object = {}) {
  const pot = box('pot', [0, 0.1 + height, 0], CUBE, { mass, health: 1e6, smash: {} });
  return buildingOf({ parts: [pot] }, fields);
}

function bitCount(run: Simulation): number {
  return run.takeFrame().pieces.bits.length / BIT_STRIDE;
}

describe('smashing', () => {
  it('comes in the tick after the impact', () => {
    const run = start(dropped(5, 5));
    while (run.takeFrame().pieces.contacts.length === 0) run.step();
    const impactTick = run.tick - 1;
    expect(run.report().parts.pot.state).toBe('loose');
    expect(advance(run, 1).report().events).toMatchObject([
      { type: 'part_destroyed', part: 'pot', by: 'impact', tick: impactTick + 1 },
    ]);
  });

  it.each([2, 5, 12])('needs mass × speed to pass the threshold, for %d kg', (mass) => {
    const stateAt = (impulse: number): string => {
      const height = ((impulse / mass) * (impulse / mass)) / (2 * 9.8);
      return reportAfter(dropped(height, mass), [], 110).parts.pot.state;
    };
    expect([16, 24, 26, 28].map(stateAt)).toEqual(['loose', 'destroyed', 'destroyed', 'destroyed']);
  });

  it('never comes from resting weight, or with impact damage off', () => {
    expect(reportAfter(dropped(0, 5000), [], 60).parts.pot.state).toBe('loose');
    const off = dropped(5, 5, { settings: { impactDamageScale: 0 } });
    expect(reportAfter(off, [], 90).parts.pot.state).toBe('loose');
  });

  it('spares a stack that was built at rest, but not one with gaps in it', () => {
    const smashedWith = (gap: number): number => {
      const parts = [0, 1, 2, 3, 4, 5].map((i) =>
        box(`c${i}`, [0, 0.25 + i * (0.5 + gap), 0], [0.5, 0.5, 0.5], { smash: {} }),
      );
      return reportAfter(buildingOf({ parts }), [], 60).events.length;
    };
    expect(smashedWith(0)).toBe(0);
    expect(smashedWith(0.02)).toBeGreaterThan(0);
  });

  it('breaks a standing part that something lands on', () => {
    const stateWith = (smash?: object): string => {
      const pane = box('pane', [0, 1, 0], [1, 0.05, 1], { grounded: true, health: 1e6, smash });
      const rock = box('rock', [0, 2, 0], CUBE, { mass: 10 });
      return reportAfter(buildingOf({ parts: [pane, rock] }), [], 40).parts.pane.state;
    };
    expect([stateWith({}), stateWith()]).toEqual(['destroyed', 'standing']);
  });
});

describe('bits', () => {
  const halves = [-0.15, 0.15].map((x) => ({ piece: 'half', position: [x, 0, 0] }));
  const potOf = (smash: object, fields: object = {}, health = 10) =>
    buildingOf(
      { parts: [box('pot', [0, 0.1, 0], CUBE, { smash: { bits: halves, ...smash } })] },
      {
        pieces: [{ id: 'half', health, fixtures: [{ size: CUBE }], smash: { bits: halves } }],
        ...fields,
      },
    );
  const blasts = [0.2, 0.22, 0.24, 0.26].map((at) => ({
    at,
    type: 'dynamite',
    position: [0, 0.3, 0],
  }));

  it('take the place of debris, and can be shot', () => {
    const run = advance(start(potOf({ depth: 1 }), [destroy('pot')]), 90);
    expect([bitCount(run), run.report().stats.fragments]).toEqual([2, 0]);
    const [x, , z] = run.takeFrame().pieces.bits.subarray(BIT_FIELD.position);
    run.schedule({ at: 0, type: 'shot', origin: [x, 5, z], direction: [0, -1, 0] });
    expect(advance(run, 1).report().events.at(-1)).toMatchObject({ part: 'pot/1', by: 'shot' });
    expect(bitCount(run)).toBe(1);
    expect(run.report().stats.fragments).toBeGreaterThan(0);
  });

  it.each([0, 1, 2])('go on for exactly %d generations, though they form a loop', (depth) => {
    const { events } = reportAfter(potOf({ depth }), blasts, 20);
    const gone = events.flatMap((event) => (event.type === 'part_destroyed' ? [event.part] : []));
    expect(gone).toHaveLength([1, 3, 7][depth]);
  });

  it('smash again on a hard landing', () => {
    const high = box('pot', [0, 5, 0], CUBE, { smash: { bits: ['half'], depth: 2 } });
    const pieces = [
      { id: 'half', health: 1e6, fixtures: [{ size: CUBE }], smash: { bits: halves } },
    ];
    const run = advance(start(buildingOf({ parts: [high] }, { pieces }), [destroy('pot')]), 20);
    expect(bitCount(run)).toBe(1);
    expect(advance(run, 70).report().events).toContainEqual(
      expect.objectContaining({ part: 'pot/1', by: 'impact' }),
    );
  });

  it('burn', () => {
    const torch = { at: 0.5, type: 'ignite', position: [0, 0.1, 0], radius: 1.2 };
    const { events } = reportAfter(potOf({}), [destroy('pot'), torch], 200);
    expect(events).toContainEqual(expect.objectContaining({ type: 'part_ignited', part: 'pot/1' }));
  });

  it('are the same whatever the body budget, since they can do harm', () => {
    const eventsWith = (bodyBudget: number) =>
      reportAfter(potOf({ depth: 3 }, { settings: { bodyBudget } }), blasts, 20).events;
    expect(eventsWith(0)).toContainEqual(expect.objectContaining({ part: 'pot/1/1' }));
    expect(eventsWith(0)).toEqual(eventsWith(600));
  });

  it('run the same from the exported mission', () => {
    const project = potOf(
      { depth: 2 },
      { joints: [{ id: 'j', type: 'revolute', a: 'pot', motor: { speed: 30 } }] },
    );
    const mission = readProject((exportMission(project) as { text: string }).text).project!;
    expect(reportAfter(mission, blasts, 14).hash).toBe(reportAfter(project, blasts, 14).hash);
  });
});

describe('an explosive', () => {
  const keg = (id: string, x: number, fields: object = {}) =>
    box(id, [x, 0.25, 0], [0.4, 0.5, 0.4], { explosive: {}, ...fields });
  const explosions = (parts: object[], action: object, ticks: number) =>
    reportAfter(buildingOf({ parts }), [action], ticks).events.filter(
      ({ type }) => type === 'part_exploded',
    );

  it('goes off in the tick after a shot, and sets off only those within reach', () => {
    const shot = { at: 0, type: 'shot', origin: [0, 0.3, 5], direction: [0, 0, -1] };
    expect(explosions([keg('a', 0), keg('b', 2), keg('c', 9)], shot, 10)).toMatchObject([
      { part: 'a', tick: 1, cause: 0 },
      { part: 'b', tick: 2 },
    ]);
  });

  it.each(['wood', 'metal'])('of %s goes off in a flame, but not beside one', (material) => {
    const torch = (x: number) => ({ at: 0, type: 'ignite', position: [x, 0.25, 0] });
    expect(explosions([keg('a', 0, { material })], torch(0.3), 30)).toHaveLength(1);
    expect(explosions([keg('a', 0, { material })], torch(2), 30)).toHaveLength(0);
  });
});
