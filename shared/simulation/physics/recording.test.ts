import { beforeAll, expect, it } from 'vitest';
import type { Project } from '../../project/project';
import { actionSchema } from '../../project/schema';
import { Simulation, type SimulationOptions } from '../run/simulation';
import { fragile, postAndBeam, SIDES, sticksAlong } from '../testing/houses';
import { advance } from '../testing/runs';
import type { Readings } from './port';
import { loadPhysics } from './rapier/bodies/loadPhysics';

beforeAll(loadPhysics);

const HOUSE = fragile(postAndBeam(2, 1, 2));
const TICKS = 240;

function reportOf(project: Project, options: Partial<SimulationOptions>, ticks = TICKS) {
  const actions = sticksAlong(HOUSE, SIDES.east).map((action) => actionSchema.parse(action));
  const simulation = advance(new Simulation(project, { seed: 1, actions, ...options }), ticks);
  const { events, parts } = simulation.report();
  simulation.dispose();
  return { events, parts };
}

it('a recording, even one saved as text, takes the place of the engine', () => {
  const record: Readings[] = [];
  const live = reportOf(HOUSE, { record });
  const replay = JSON.parse(JSON.stringify(record)) as Readings[];
  expect(reportOf(HOUSE, { replay })).toEqual(live);

  const withoutImpacts = replay.map((readings) => ({ ...readings, impacts: [] }));
  expect(reportOf(HOUSE, { replay: withoutImpacts }).events).not.toEqual(live.events);
  expect(() => reportOf(HOUSE, { replay }, TICKS + 1)).toThrow('ends after 240 ticks');
});
