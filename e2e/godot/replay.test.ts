import { beforeAll, describe, expect, test } from 'vitest';
import { folderWith } from '../../electron/testing/folders';
import { loadPhysics, type Readings } from '../../shared/simulation';
import * as blazes from '../../shared/simulation/fire/surfaces/testing/blazes';
import { destroy } from '../../shared/simulation/testing/runs';
import { gameWithAddon, HAS_GODOT } from '../support/godot';
import { blastedHouse, caseOf, kitItem, shotAt } from '../support/godotCases';
import { replayed } from '../support/replays';
import { isShort, SAMPLES } from '../support/samples';

beforeAll(loadPhysics);

describe.skipIf(!HAS_GODOT)("given the editor's physics readings, the add-on's rules", () => {
  test('log the same events for the first short scenario of each sample', async () => {
    const cases = SAMPLES.map(({ project }) => ({
      project: project!,
      scenario: project!.scenarios.find(isShort)!,
    }));
    for (const { ours, theirs } of await replayed(gameWithAddon(folderWith()), cases)) {
      expect(ours.events.length).toBeGreaterThan(10);
      expect(theirs).toEqual(ours);
    }
  });

  test('log the same events for fire, with wind, walls, water, oil, guards and falling parts', async () => {
    const blast = { at: 1, type: 'dynamite', position: [0, 0.2, 0], sticks: 0.5 };
    const water = { at: 4, type: 'water', position: [1, 2, 0.2], radius: 0.8 };
    const cases = [
      blazes.ladder(),
      blazes.fence({ at: 2, type: 'wind', velocity: [6, 0, 1] }, water),
      blazes.screen({ at: 10, type: 'open', part: 'door' }),
      blazes.yard(0, blazes.TRAIL, blazes.MATCH),
      blazes.yard(180, blazes.TRAIL, blast),
      blazes.prop('wood'),
      blazes.hanging(destroy('hook', 5)),
      blazes.store(0.7),
      {
        project: kitItem('crate'),
        actions: [{ type: 'ignite', position: [0, 0.2, 0], radius: 0.6 }],
      },
    ].map(({ project, actions }, i) => caseOf(project, 30, actions, i));
    for (const { ours, theirs } of await replayed(gameWithAddon(folderWith()), cases)) {
      expect(ours.events.map(({ type }) => type)).toContain('part_ignited');
      expect(theirs).toEqual(ours);
    }
  });

  test('log the same events for a generated house, pieces and joints, but not for other readings', async () => {
    const house = blastedHouse({ storeys: 1 }, 'east');
    const stray = { at: 0, type: 'stray', building: [...house.project.buildings.keys()][0] };
    const blast = { at: 0.1, type: 'dynamite', position: [0, 1, 1.6] };
    const cases = [
      house,
      caseOf(house.project, 3.5, [stray, shotAt(0, 1, 'shotgun')], 7),
      caseOf(kitItem('bottle', 3), 2),
      caseOf(kitItem('crate', 3), 2),
      caseOf(kitItem('powder-keg'), 1, [shotAt(0, 0.2)]),
      caseOf(kitItem('chandelier', 2), 2, [shotAt(0, 2.9)]),
      caseOf(kitItem('ragdoll-dummy'), 4, [blast]),
      caseOf(kitItem('sliding-gate'), 5),
    ];
    const tamper = (readings: Readings): Readings => ({ ...readings, impacts: [] });
    const results = await replayed(gameWithAddon(folderWith()), [
      ...cases,
      { ...house, scenario: { ...house.scenario, duration: 2.5 }, tamper },
    ]);
    const control = results.pop()!;
    for (const { ours, theirs } of results) expect(theirs).toEqual(ours);
    expect(control.theirs.events).not.toEqual(control.ours.events);
    const types = results.flatMap(({ ours }) => ours.events.map(({ type }) => type));
    expect(types).toEqual(
      expect.arrayContaining([
        'structure_collapsed',
        'shot_landed',
        'part_exploded',
        'joint_broken',
        'tendon_broken',
      ]),
    );
  });
});
