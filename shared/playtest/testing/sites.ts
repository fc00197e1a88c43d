import type { Project } from '../../project/project';
import { scenarioSchema, type Scenario } from '../../project/schema';
import { box, destroy, link, post } from '../../simulation/testing/runs';
import { projectOf } from '../../testing/projects';
import { runJob, type RunJob } from '../jobs/job';
import { runScenario, type ScenarioResult } from '../runScenario';

/**
 * A deck on two beams, each on a post at either end, 12 m apart; the deck is too high for a blast
 * at a post's foot. Beside it stands a one-post shed. Losing a post costs 20% integrity.
 */
export function bridge(fields: object = {}): Project {
  const building = {
    id: 'bridge',
    totalHealth: 40,
    parts: [
      post('west', -6, 0, { name: 'West post' }),
      post('east', 6, 0, { name: 'East post' }),
      box('near', [0, 3.1, 0.05], [12.2, 0.2, 0.1], { health: 1000, integrityCost: 0 }),
      box('far', [0, 3.1, -0.05], [12.2, 0.2, 0.1], { health: 1000, integrityCost: 0 }),
      box('deck', [0, 3.25, 0], [2, 0.1, 1], { name: 'Deck' }),
    ],
    links: ['near', 'far'].flatMap((beam) => [
      link('west', beam),
      link('east', beam),
      link(beam, 'deck', 'SURFACE'),
    ]),
  };
  const shed = { id: 'shed', totalHealth: 10, parts: [post('prop', 30, 0, { integrityCost: 10 })] };
  const settings = { supportModel: 'links', impactDamageScale: 0, bodyBudget: 0 };
  return projectOf({ settings, buildings: [building, shed], ...fields });
}

export function scenarioOf(actions: object[], fields: object = {}): Scenario {
  return scenarioSchema.parse({ id: 's', duration: 1, actions, ...fields });
}

export function play(project: Project, actions: object[], fields: object = {}): ScenarioResult {
  return runScenario(project, scenarioOf(actions, fields));
}

export function inThisThread(project: Project): RunJob {
  return (job) => Promise.resolve(runJob(project, job));
}

const dent = (part: string, at: number): object => ({ at, type: 'damage', part, amount: 50 });

/** They pass together only while the bridge's threshold is from 0.7 up to, but not at, 0.9. */
export const TUNING_SCENARIOS = [
  {
    id: 'enough',
    duration: 1,
    actions: [destroy('west', 0.1), dent('east', 0.3)],
    expect: [{ building: 'bridge', compromised: true }],
  },
  {
    id: 'too-little',
    duration: 1,
    actions: [dent('west', 0.1)],
    expect: [{ building: 'bridge', compromised: false }],
  },
];
