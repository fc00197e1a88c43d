import { beforeAll, expect, it } from 'vitest';
import { loadPhysics } from '../../simulation';
import { box } from '../../simulation/testing/runs';
import { projectOf } from '../../testing/projects';
import { runScenario } from '../runScenario';
import { inThisThread } from '../testing/sites';
import { findAccidents } from './accidents';

beforeAll(loadPhysics);

/** A shack of one board, with another so many metres off. */
function street(fields: object, gap: number) {
  const shack = (id: string, x: number, own = {}) => ({
    id,
    totalHealth: 10,
    parts: [
      box(`${id}-board`, [x, 0.5, 0], [0.5, 1, 0.025], {
        grounded: true,
        integrityCost: 10,
        ...own,
      }),
    ],
  });
  return projectOf({
    settings: { fireModel: 'surfaces' },
    mission: { timeLimit: 30 },
    buildings: [shack('spared', 0, fields), shack('next', 0.5 + gap)],
  });
}

const risksIn = (project: ReturnType<typeof street>) =>
  findAccidents(project, { building: 'spared', tries: 6 }, inThisThread(project));

it('each accident fells a flimsy shack, in a run that can be watched', async () => {
  const project = street({ health: 20 }, 0.3);
  for (const { tries, falls } of await risksIn(project)) {
    expect([tries, falls.length > 0]).toEqual([6, true]);
    expect(runScenario(project, falls[0]).report.buildings.spared.compromisedAt).not.toBeNull();
  }
});

it('none fells a strong one of stone, and with no neighbour no fire is tried', async () => {
  const strong = { health: 1e5, material: 'stone' };
  expect(await risksIn(street(strong, 0.3))).toMatchObject(Array(3).fill({ tries: 6, falls: [] }));
  expect((await risksIn(street(strong, 20)))[2]).toEqual({
    kind: 'fire-next-door',
    tries: 0,
    falls: [],
  });
});
