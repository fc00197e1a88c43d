import { beforeAll, describe, expect, it } from 'vitest';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import type { Report } from '../../run/report';
import { tickAt } from '../../state/clock';
import { advance, destroy, reportAfter, start } from '../../testing/runs';
import {
  fence,
  hanging,
  ladder,
  MATCH,
  prop,
  screen,
  store,
  TRAIL,
  yard,
  type Blaze,
} from './testing/blazes';

beforeAll(loadPhysics);

const types = ({ events }: Report) => events.map(({ type }) => type);
const caught = ({ parts }: Report, id: string) => parts[id].ignitedAt ?? Infinity;

describe.each([1, 2, 3])('fire on surfaces, with seed %i,', (seed) => {
  const burn = ({ project, actions }: Blaze, seconds = 60) =>
    reportAfter(project, actions, tickAt(seconds), seed);

  it('climbs much faster than it sinks', () => {
    const report = burn(ladder());
    expect(caught(report, 'b3')).toBeLessThan(30);
    expect(caught(report, 'b-3')).toBeGreaterThan(1.3 * caught(report, 'b3'));
  });

  it('follows the wind, and in still air goes both ways alike', () => {
    const ratio = (...actions: object[]) => {
      const report = burn(fence(...actions));
      return caught(report, 'b-4') / caught(report, 'b4');
    };
    expect(ratio({ type: 'wind', velocity: [4, 0, 0] })).toBeGreaterThan(1.8);
    expect(ratio({ type: 'wind', velocity: [-4, 0, 0] })).toBeLessThan(1 / 1.8);
    expect(Math.abs(Math.log(ratio()))).toBeLessThan(Math.log(1.4));
  });

  it('is stopped by a wall, until that is opened or lost', () => {
    expect(caught(burn(screen()), 'behind')).toBe(Infinity);
    for (const action of [{ at: 10, type: 'open', part: 'door' }, destroy('door', 10)]) {
      const time = caught(burn(screen(action)), 'behind');
      expect([time > 10, time < 25]).toEqual([true, true]);
    }
  });

  it('is stopped by wet boards, and put out by water', () => {
    const water = { type: 'water', position: [1.5, 0.5, 0.2], radius: 0.8 };
    const halted = burn(fence(water));
    expect([caught(halted, 'b4'), caught(halted, 'b-4') < 60]).toEqual([Infinity, true]);
    const doused = burn(fence({ ...water, at: 3.5, position: [0, 0.5, 0.2], radius: 1.2 }));
    expect(doused.parts.b0).toMatchObject({ state: 'standing', ignitedAt: expect.any(Number) });
    expect(halted.parts.b0.state).toBe('destroyed');
  });

  it('runs along oil that a match or a blast has lit, and a guard who faces it sees', () => {
    const lit = burn(yard(0, TRAIL, MATCH), 20);
    expect(types(lit)).toEqual(
      expect.arrayContaining(['oil_ignited', 'guard_saw_fire', 'part_ignited']),
    );
    const blast = { at: 1, type: 'dynamite', position: [0, 0.2, 0], sticks: 0.5 };
    const blasted = burn(yard(180, TRAIL, blast), 20);
    expect(caught(blasted, 'far')).toBeLessThan(20);
    expect(types(blasted)).not.toContain('guard_saw_fire');
    expect(types(burn(yard(0, MATCH), 20))).toEqual(['action']);
  });

  it('eats a support, and names the torch as the cause', () => {
    const { events, parts } = burn(prop('wood'));
    let event = events.find((one) => one.type === 'part_collapsed' && one.part === 'cap')!;
    const chain = [];
    for (; event.cause !== null; event = events[event.cause]) chain.push(event.type);
    expect(chain).toContain('part_ignited');
    expect([event.type, parts.post.state]).toEqual(['action', 'destroyed']);
    expect(burn(prop('stone')).parts.cap.state).toBe('standing');
  });

  it('travels with a part that falls', () => {
    expect(caught(burn(hanging(destroy('hook', 5)), 30), 'deck')).toBeLessThan(30);
    expect(caught(burn(hanging(), 30), 'deck')).toBe(Infinity);
  });

  it('spills from a burning lamp, and sets off powder that it reaches', () => {
    expect(types(burn(store(0.7), 20))).toEqual(
      expect.arrayContaining(['contents_spilled', 'oil_ignited', 'part_exploded']),
    );
    expect(types(burn(store(4), 20))).not.toContain('part_exploded');
  });
});

it('is drawn as flame and smoke, and drawing it changes nothing', () => {
  const { project, actions } = fence({ type: 'wind', velocity: [4, 0, 0] });
  const simulation = start(project, actions);
  const drawn = Array.from({ length: 10 }, () => advance(simulation, 30).takeFrame().fire);
  expect(Math.min(...drawn.map(({ cells }) => cells.length))).toBeGreaterThan(0);
  expect(Math.max(...drawn.map(({ activeCells }) => activeCells))).toBe(0);
  expect(simulation.report().hash).toBe(reportAfter(project, actions, 300).hash);
  simulation.dispose();
});
