import { beforeAll, describe, expect, it } from 'vitest';
import { generateHouse } from '../../authoring/generators/generateHouse';
import { Draft } from '../../project/edit';
import type { Project } from '../../project/project';
import { loadPhysics } from '../../simulation';
import { box } from '../../simulation/testing/runs';
import { buildingOf, projectOf } from '../../testing/projects';
import { bridge, inThisThread, play } from '../testing/sites';
import { findWeakPoints } from './search';
import { spotsFor } from './spots';

beforeAll(loadPhysics);

function reached(project: Project): string[] {
  const [building] = project.buildings.keys();
  const fall = { id: 'fall', type: 'collapse', building, optional: false } as const;
  return spotsFor(project, [fall], true).flatMap(({ parts }) => parts);
}

describe('a player can reach', () => {
  const room = (south: object) =>
    buildingOf({
      parts: [
        box('safe', [0, 0.5, 0], [0.4, 1, 0.4]),
        box('north', [0, 1.5, -2], [4, 3, 0.1]),
        box('south', [0, 1.5, 2], [4, 3, 0.1], south),
        ...[-2, 2].map((x) => box(`side${x}`, [x, 1.5, 0], [0.1, 3, 4])),
        box('flag', [2, 6, 0], [0.4, 0.4, 0.4]),
      ],
    });

  it('what is behind a door, and not what is behind a wall or a window, or high up', () => {
    expect(reached(room({ kind: 'door' }))).toContain('safe');
    for (const kind of ['wall', 'window']) {
      expect(reached(room({ kind })).sort()).toEqual(['north', 'side-2', 'side2', 'south']);
    }
  });

  it('the top storey of a generated house, until its stairs are taken out', () => {
    const draft = new Draft(projectOf({}));
    let count = 0;
    generateHouse(draft, { storeys: 3 }, (stem) => `${stem}-${count++}`);
    const highest = (project: Project) =>
      Math.max(...reached(project).map((id) => project.parts.get(id)!.position[1]));
    const { project } = draft;
    const stairless = { ...project, parts: project.parts.filter(({ kind }) => kind !== 'stair') };
    expect(stairless.parts.size).toBeLessThan(project.parts.size);
    expect(highest(project)).toBeGreaterThan(highest(stairless) + 2);
  });
});

describe('with no objectives', () => {
  it('the search brings down the building that it is given', async () => {
    const project = bridge();
    const sticksFor = async (building: string) => {
      const { solutions } = await findWeakPoints(project, inThisThread(project), undefined, {
        building,
      });
      return solutions[0].sticks;
    };
    expect([await sticksFor('shed'), await sticksFor('bridge')]).toEqual([1, 2]);
    await expect(sticksFor('barn')).rejects.toThrow('no building "barn"');
  });

  it.each([
    ['bridge', [2, null], true, 'no way found with 1 stick'],
    ['bridge', [3, null], false, '2, at West post and East post'],
    ['shed', [2, null], false, '1, at prop'],
    ['bridge', [null, 2], true, '2, at West post and East post'],
    ['bridge', [null, 1], false, 'no way found with 1 stick'],
  ])('the check that %s needs %j sticks passes: %s', (building, sticksNeeded, passed, actual) => {
    const { checks } = play(bridge(), [], {
      expect: [{ building, sticksNeeded, reachable: true }],
    });
    expect(checks).toMatchObject([{ passed, actual }]);
  });
});
