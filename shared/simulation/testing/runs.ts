import type { Project } from '../../project/project';
import { actionSchema } from '../../project/schema';
import type { Report } from '../run/report';
import { Simulation } from '../run/simulation';

export function start(project: Project, actions: object[] = [], seed = 1): Simulation {
  return new Simulation(project, { seed, actions: actions.map((a) => actionSchema.parse(a)) });
}

export function advance(simulation: Simulation, ticks: number): Simulation {
  for (let i = 0; i < ticks; i++) simulation.step();
  return simulation;
}

export function reportAfter(project: Project, actions: object[], ticks = 1, seed = 1): Report {
  const simulation = advance(start(project, actions, seed), ticks);
  const report = simulation.report();
  simulation.dispose();
  return report;
}

export const destroy = (part: string, at = 0) => ({ at, type: 'damage', part, amount: 1e6 });
export const link = (a: string, b: string, type = 'STRUCTURAL') => ({ a, b, type });

export function box(id: string, position: number[], size: number[], fields: object = {}) {
  return { id, position, size, ...fields };
}

/** 3 m tall, on the given storey. Those on the ground are grounded. */
export function post(id: string, x: number, storey = 0, fields: object = {}) {
  return box(id, [x, 1.5 + 3 * storey, 0], [0.2, 3, 0.2], { grounded: storey === 0, ...fields });
}
