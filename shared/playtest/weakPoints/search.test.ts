import { beforeAll, expect, it } from 'vitest';
import { loadPhysics } from '../../simulation';
import { runScenario } from '../runScenario';
import { bridge, inThisThread } from '../testing/sites';
import { findWeakPoints } from './search';

beforeAll(loadPhysics);

const COLLAPSE = { id: 'goal', type: 'collapse', building: 'bridge' };

async function searched(mission: object) {
  const project = bridge({ mission });
  return { project, ...(await findWeakPoints(project, inThisThread(project))) };
}

it('the search finds that the bridge takes a stick at each post, and its plan passes as a scenario', async () => {
  const { project, solutions, paint } = await searched({ objectives: [COLLAPSE] });
  expect(solutions[0]).toMatchObject({ sticks: 2, against: ['east', 'west'] });
  for (const { scenario } of solutions) expect(runScenario(project, scenario).passed).toBe(true);
  expect(paint.get('west')).toBeGreaterThan(paint.get('deck')!);
  expect(paint.has('prop')).toBe(false);
});

it('the search offers nothing that needs more than the loadout, or that breaks what must stand', async () => {
  expect((await searched({ objectives: [COLLAPSE], loadout: { sticks: 1 } })).solutions).toEqual(
    [],
  );
  const keep = { id: 'keep', type: 'protect', parts: ['deck'] };
  expect(
    (await searched({ objectives: [COLLAPSE, keep], loadout: { sticks: 2 } })).solutions,
  ).toEqual([]);
});

it('the search says so when it has nothing to aim at', async () => {
  await expect(searched({})).rejects.toThrow(/needs an objective/);
});
