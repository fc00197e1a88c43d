import { beforeAll, describe, expect, test } from 'vitest';
import { folderWith } from '../../electron/testing/folders';
import { fireNeededBy } from '../../shared/playtest/godotScenarios';
import { loadPhysics, type Readings } from '../../shared/simulation';
import { gameWithAddon, HAS_GODOT } from '../support/godot';
import { blastedHouse, caseOf, kitItem, shotAt } from '../support/godotCases';
import { replayed } from '../support/replays';
import { SAMPLES } from '../support/samples';

beforeAll(loadPhysics);

describe.skipIf(!HAS_GODOT)("given the editor's physics readings, the add-on's rules", () => {
  test('log the same events for the first scenario without fire of each sample', async () => {
    const cases = SAMPLES.map(({ project }) => ({
      project: project!,
      scenario: project!.scenarios.find((one) => fireNeededBy(project!, one) === null)!,
    }));
    for (const { ours, theirs } of await replayed(gameWithAddon(folderWith()), cases)) {
      expect(ours.events.length).toBeGreaterThan(10);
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
