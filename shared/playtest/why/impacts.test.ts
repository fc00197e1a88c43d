import { beforeAll, describe, expect, it } from 'vitest';
import type { Project } from '../../project/project';
import { loadPhysics, type SimEvent } from '../../simulation';
import { box, destroy, link, reportAfter } from '../../simulation/testing/runs';
import { projectOf } from '../../testing/projects';
import { chainTo } from './chain';
import { storyOf } from './story';

beforeAll(loadPhysics);

const FIXED = { grounded: true };
const TOUGH = { health: 1e5 };
const TICKS = 300;

const shot = (at: number, x: number, y: number) => ({
  at,
  type: 'shot',
  origin: [x, y, 4],
  direction: [0, 0, -1],
});

function yard(parts: object[], links: object[] = [], fields: object = {}): Project {
  return projectOf({ buildings: [{ id: 'yard', totalHealth: 1e5, parts, links }], ...fields });
}

/** An anvil lies on a ledge, over a jar. A bolt hangs above it. */
function ledge(mass: number): Project {
  return yard(
    [
      box('pillar', [0, 1.5, 0], [0.4, 3, 0.4], FIXED),
      box('ledge', [0, 3.05, 0], [2.4, 0.1, 1]),
      box('anvil', [0.8, 3.3, 0], [0.4, 0.4, 0.4], { ...TOUGH, mass }),
      box('jar', [0.8, 0.2, 0], [1, 0.4, 2], { ...FIXED, health: 0.5 }),
      box('peg', [0.8, 4.1, 0], [0.1, 0.1, 0.1], FIXED),
      box('bolt', [0.8, 4, 0], [0.1, 0.1, 0.1], TOUGH),
    ],
    [link('pillar', 'ledge'), link('peg', 'bolt')],
  );
}

const SLABS = yard([
  ...[0, 1, 2].map((i) => box(`slab-${i}`, [1.1 * i, 1, 0], [0.1, 2, 1], { ...TOUGH, mass: 40 })),
  box('jar', [3.7, 0.2, 0], [0.3, 0.4, 0.3], { ...FIXED, health: 1 }),
]);
const BLAST = { at: 1, type: 'dynamite', position: [-1.8, 1.9, 0] };

function lossOf(project: Project, actions: object[], part = 'jar') {
  const { events } = reportAfter(project, actions, TICKS);
  const loss = events.find((event) => event.type === 'part_destroyed' && event.part === part);
  const chain: SimEvent[] = loss ? chainTo(events, loss) : [];
  const blamed = events.filter(({ type }) => type === 'action').indexOf(chain[0]);
  const path = chain.flatMap((event) => ('part' in event ? event.part : []));
  return {
    tick: loss?.tick,
    blamed,
    path,
    why: (id: string) => storyOf(project, events, id).sentences.join(' '),
  };
}

describe.each<[string, Project, object[], string[]]>([
  [
    'shot long before its ledge goes',
    ledge(120),
    [shot(0.2, 0.8, 3.3), destroy('ledge', 2)],
    ['ledge', 'anvil'],
  ],
  [
    'shot just before its ledge goes',
    ledge(120),
    [shot(0.9, 0.8, 3.3), destroy('ledge', 1)],
    ['ledge', 'anvil'],
  ],
  ['shot as it falls', ledge(120), [destroy('ledge', 1), shot(1.15, 0.8, 3.2)], ['ledge', 'anvil']],
  [
    'hit by a bolt, and later dropped',
    ledge(120),
    [destroy('peg', 0.1), destroy('ledge', 3)],
    ['ledge', 'anvil'],
  ],
  [
    'at the top of a stack',
    yard([
      box('stand', [0, 1.5, 0], [1, 0.1, 1], FIXED),
      box('tray', [0, 1.6, 0], [0.6, 0.1, 0.6], { mass: 5, health: 1e-3 }),
      box('anvil', [0, 1.85, 0], [0.4, 0.4, 0.4], { ...TOUGH, mass: 20 }),
      box('jar', [0, 0.1, 0], [1, 0.2, 1], { ...FIXED, health: 1.5 }),
    ]),
    [shot(0.1, 5, 1), destroy('stand', 1)],
    ['stand', 'tray'],
  ],
  [
    'at the end of a row of slabs',
    SLABS,
    [shot(0.1, 2.2, 0.5), BLAST],
    ['slab-0', 'slab-1', 'slab-2'],
  ],
])('the impact of a thing %s', (_, project, actions, path) => {
  it('does not happen without the action blamed, and does without the other', () => {
    const run = lossOf(project, actions);
    expect(run.path.slice(0, path.length)).toEqual(path);
    expect(lossOf(project, actions.toSpliced(run.blamed, 1)).tick).toBeUndefined();
    const alone = lossOf(project, [actions[run.blamed]]);
    expect(Math.abs(alone.tick! - run.tick!)).toBeLessThanOrEqual(2);
    expect(alone.path).toEqual(run.path);
  });
});

it('a blast that throws a falling thing takes the blame from its fall', () => {
  const project = yard(
    [
      box('peg', [0, 3.25, 0], [0.1, 0.1, 0.1], FIXED),
      box('pail', [0, 3, 0], [0.4, 0.4, 0.4], { ...TOUGH, mass: 5 }),
      box('jar', [2, 2, 0], [0.1, 4, 3], { ...FIXED, health: 0.1 }),
    ],
    [link('peg', 'pail')],
  );
  const cut = destroy('peg', 0.1);
  expect(lossOf(project, [cut, { at: 0.3, type: 'dynamite', position: [-1, 2.8, 0] }]).blamed).toBe(
    1,
  );
  expect(lossOf(project, [cut]).tick).toBeUndefined();
});

it('Why tells what moved a part that started loose, and that it starts loose if nothing has', () => {
  const [dropped, shotAt] = [destroy('ledge', 1), shot(1, 0.8, 3.3)].map((action) =>
    lossOf(ledge(120), [action]),
  );
  expect(dropped.why('anvil')).toMatch(
    /^anvil lost the support of ledge at 1\.\d+ s\. That began with blow 1\.$/,
  );
  expect(shotAt.why('anvil')).toContain('starts loose');
  expect(lossOf(SLABS, [BLAST]).why('slab-0')).toContain('was set moving by charge 1');
});

it.each([
  [[90, 10], 0, /by blow 2 at .*, but blow 1 did most of the damage/],
  [[10, 90], 1, /by blow 2 at [\d.]+ s\.$/],
  // The last would have been enough alone.
  [[90, 300], 1, /by blow 2 at [\d.]+ s\.$/],
])('of blows of %j, the one that did most is blamed', (amounts, heaviest, told) => {
  const blows = amounts.map((amount, at) => ({ at, type: 'damage', part: 'jar', amount }));
  const { blamed, why } = lossOf(yard([box('jar', [0, 1, 0], [1, 2, 1], FIXED)]), blows);
  expect(blamed).toBe(heaviest);
  expect(why('jar')).toMatch(told);
});

it("a fire's path goes through the oil that carried it, and each trail has its own torch", () => {
  const boards = [0, 6, 12].map((x) => box(`board-${x}`, [x, 0.5, 0], [1, 1, 0.02], FIXED));
  const project = yard(boards);
  const actions = [
    ...[0, 6].flatMap((x, i) => [
      {
        at: 0,
        type: 'oil',
        path: [
          [x, 0, 1.5],
          [x, 0, 0],
        ],
        litres: 8,
      },
      { at: 0.2 + 0.3 * i, type: 'ignite', position: [x, 0, 1.5] },
    ]),
    { at: 1, type: 'ignite', position: [12, 0.3, 0] },
  ];
  const { events } = reportAfter(project, actions, 240);
  expect(boards.map(({ id }) => storyOf(project, events, id).sentences[0])).toEqual([
    expect.stringMatching(/from the oil\. The fire began when torch 1/),
    expect.stringMatching(/from the oil\. The fire began when torch 2/),
    expect.stringMatching(/from torch 3/),
  ]);
});
