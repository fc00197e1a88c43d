import { beforeAll, describe, expect, it } from 'vitest';
import { usualStair } from '../../authoring/generators/stair';
import { add } from '../../geometry/vec3';
import type { Project } from '../../project/project';
import { loadPhysics } from '../../simulation';
import { box } from '../../simulation/testing/runs';
import { buildingOf } from '../../testing/projects';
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

  it('what is behind a door or a curtain, and not what is behind a wall or a window, or high up', () => {
    for (const way of [{ kind: 'door' }, { kind: 'leaf' }, { material: 'fabric' }])
      expect(reached(room(way))).toContain('safe');
    for (const kind of ['wall', 'window']) {
      expect(reached(room({ kind })).sort()).toEqual(['north', 'side-2', 'side2', 'south']);
    }
  });

  it("what is over the kit's stair, until its treads are taken out", () => {
    const stair = usualStair();
    const top = stair.parts
      .filter(({ kind }) => kind === 'stair')
      .maxBy(({ position }) => position[1])!;
    const flag = { ...top, id: 'flag', kind: 'flag', position: add(top.position, [0, 3, 0]) };
    const project = { ...stair, parts: stair.parts.set('flag', flag) };
    expect(reached(project)).toContain('flag');
    expect(
      reached({ ...project, parts: project.parts.filter(({ kind }) => kind === 'flag') }),
    ).toEqual([]);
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
    ['bridge', [3, null], false, '2, at East post and West post'],
    ['shed', [2, null], false, '1, at prop'],
    ['bridge', [null, 2], true, '2, at East post and West post'],
    ['bridge', [null, 1], false, 'no way found with 1 stick'],
  ])('the check that %s needs %j sticks passes: %s', (building, sticksNeeded, passed, actual) => {
    const { checks } = play(bridge(), [], {
      expect: [{ building, sticksNeeded, reachable: true }],
    });
    expect(checks).toMatchObject([{ passed, actual }]);
  });
});
