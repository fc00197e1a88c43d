import { describe, expect, it } from 'vitest';
import { findProblems } from '../authoring/checks/findProblems';
import { exportMission } from '../export/exportMission';
import { box } from '../simulation/testing/runs';
import { buildingOf } from '../testing/projects';
import { readProject } from './file/open/readProject';
import { writeProject } from './file/writeProject';
import { withVariant } from './variants';

const post = (id: string, x: number) =>
  box(id, [x, 1, 0], [0.2, 2, 0.2], { kind: 'post', grounded: true });
const OBJECTIVES = [{ id: 'fell', type: 'collapse', building: 'b' }];

function town(set: object, fields: object = {}) {
  const mission = { timeLimit: 60, loadout: { sticks: 4 }, objectives: OBJECTIVES };
  return buildingOf(
    { parts: [post('p', 0), post('q', 2)] },
    { mission, variants: [{ id: 'hard', set }], ...fields },
  );
}

describe('a variant', () => {
  it('sets numbers, flags and text, unsets a field, and leaves the base alone', () => {
    const base = town({
      'parts.p.health': 70,
      'groups.b:post.health': 300,
      'parts.q.grounded': false,
      'parts.q.material': 'stone',
      'mission.loadout.shots': 2,
      'mission.timeLimit': null,
      'debrisConfigs.wood.fragmentCountRange.0': 40,
      'debrisConfigs.wood.fragmentCountRange.1': 50,
    });
    const hard = withVariant(base, 'hard');
    expect(hard.parts.get('p')!.health).toBe(70);
    expect(hard.parts.get('q')).toMatchObject({ health: 300, grounded: false, material: 'stone' });
    expect([hard.mission.timeLimit, hard.mission.loadout]).toEqual([
      undefined,
      { sticks: 4, shots: 2 },
    ]);
    expect(hard.debrisConfigs.get('wood')!.fragmentCountRange).toEqual([40, 50]);
    expect([base.parts.get('q')!.health, base.mission.timeLimit]).toEqual([100, 60]);
    expect(() => withVariant(base, 'hart')).toThrow('there is no variant "hart"; it has "hard"');
  });

  it.each([
    [{ 'mission.loadout.stick': 1 }, 'Did you mean "sticks"?'],
    [{ 'parts.r.health': 1 }, 'there is no entry in parts called "r"'],
    [{ 'mission.loadout.sticks': -1 }, 'it must be at least 0'],
    [{ 'mission.timeLimit': '90' }, 'it takes no text'],
    [{ 'parts.p.id': 'other' }, 'it takes no text'],
    [{ 'parts.p.material': 'cheese' }, 'there is no material called "cheese"'],
    [{ 'parts.p.grounded': 1 }, 'it must be true or false'],
  ])('that sets %j is an error at that line', (set, cause) => {
    const text = writeProject(town(set));
    const [problem] = readProject(text).problems;
    expect(problem).toMatchObject({ severity: 'error', message: expect.stringContaining(cause) });
    expect(text.split('\n')[problem.line! - 1]).toContain(Object.keys(set)[0]);
  });

  it('is written an override a line, so that a change to one is a change to one line', () => {
    const [before, after] = [1, 2].map((sticks) =>
      writeProject(town({ 'mission.loadout.sticks': sticks, 'parts.p.health': 7 })).split('\n'),
    );
    const changed = after.filter((line, i) => line !== before[i]).map((line) => line.trim());
    expect(changed).toEqual(['"mission.loadout.sticks": 2,']);
  });

  it('exports as a plain mission, with only the expectations that hold in it', () => {
    const expected = [
      { won: true, variant: 'hard' },
      { building: 'b', collapsed: true },
    ];
    const base = town(
      { 'mission.loadout.sticks': 1 },
      { scenarios: [{ id: 's', expect: expected }] },
    );
    const [plain, hard] = [null, 'hard'].map((id) => {
      const mission = exportMission(withVariant(base, id));
      return 'text' in mission ? mission.text : '';
    });
    expect(plain + hard).not.toContain('variant');
    expect(JSON.parse(plain)).toMatchObject({
      loadout: { sticks: 4 },
      scenarios: [{ expect: [expected[1]] }],
    });
    expect(JSON.parse(hard)).toMatchObject({
      loadout: { sticks: 1 },
      scenarios: [{ expect: [{ won: true }, expected[1]] }],
    });
  });

  it('is warned of until a scenario that its loadout covers expects a win', () => {
    const warnings = (sticks: number, ...expect: object[]) => {
      const actions = [{ type: 'dynamite', position: [1, 1, 0], sticks }];
      const project = town(
        { 'mission.loadout.sticks': 1 },
        { scenarios: [{ id: 's', actions, expect }] },
      );
      return findProblems(project)
        .filter(({ code }) => code === 'variant-not-won')
        .map(({ message }) => message);
    };
    expect(warnings(1)).toEqual([expect.stringContaining('hard has no winning scenario')]);
    expect(warnings(4, { won: true })).toEqual([
      expect.stringContaining('uses 4 sticks, and the loadout has 1'),
    ]);
    expect(warnings(1, { won: true })).toEqual([]);
  });
});
