import { beforeAll, describe, expect, it } from 'vitest';
import { clipOfPrefab, standingOnOrigin } from '../../authoring/edits/prefabs';
import { KIT_RIGS } from '../../authoring/pieces/kitRigs';
import type { Project } from '../../project/project';
import { loadPhysics } from '../../simulation';
import { box, destroy, link, post } from '../../simulation/testing/runs';
import { buildingOf, projectOf } from '../../testing/projects';
import { bridge, play } from '../testing/sites';
import { describeEvent } from '../wording';
import { storyAbout, subjectOf } from './subjects';
import { buildingOf as placeOf } from './whereabouts';

beforeAll(loadPhysics);

function ask(
  project: Project,
  actions: object[],
  kind: 'part' | 'building',
  id: string,
  duration = 1,
) {
  const story = storyAbout(project, play(project, actions, { duration }).report.events, {
    kind,
    id,
  })!;
  return { ...story, text: story.sentences.join(' ') };
}

describe("the kit's sign", () => {
  const { prefab } = KIT_RIGS.find((rig) => rig.prefab.id === 'hanging-sign')!;
  const project = standingOnOrigin(clipOfPrefab(prefab));
  const shots = [...project.joints.values()].map(({ anchor: [x, , z] }) => ({
    type: 'shot',
    origin: [x, 2.8, z + 5],
    direction: [0, 0, -1],
  }));

  it('is held by its chains until the last is shot', () => {
    expect(ask(project, [], 'part', 'sign').text).toMatch(
      /held by the joint Sign chain \(2 of them\)\.$/,
    );
    expect(ask(project, shots.slice(1), 'part', 'sign').text).toMatch(
      /held by the joint Sign chain\.$/,
    );
    expect(ask(project, shots, 'part', 'sign', 0.3).text).toMatch(
      /^Hotel came free at .*Sign chain.*shot \d/,
    );
  });

  it('starts loose only without them', () => {
    const bare = { ...project, joints: project.joints.clear() };
    expect(ask(bare, [], 'part', 'sign', 0.1).text).toContain('starts loose');
  });
});

it("a part that another building's part smashed names it, and the action that dropped it", () => {
  const site = (x: number) =>
    projectOf({
      buildings: [
        {
          id: 'hoist',
          name: 'Hoist',
          parts: [
            post('mast', 0),
            box('anvil', [0.6, 2.8, 0], [1, 0.4, 0.4], { name: 'Anvil', material: 'metal' }),
          ],
          links: [link('mast', 'anvil')],
        },
        {
          id: 'hut',
          parts: [box('bench', [x, 0.2, 0], [0.6, 0.4, 0.6], { grounded: true, health: 10 })],
        },
      ],
    });
  expect(ask(site(0.7), [destroy('mast')], 'part', 'bench').text).toMatch(
    /impact with Anvil.*Hoist.*began with/,
  );
  expect(ask(site(5), [destroy('mast')], 'part', 'bench').text).toContain('it is grounded');
});

it("a fire's path leads back to the match", () => {
  const sheets = [0, 1, 2].map((i) =>
    box(`sheet-${i}`, [0, 0.4 + 0.8 * i, 0], [0.6, 0.8, 0.01], {
      material: 'paper',
      grounded: true,
    }),
  );
  const project = buildingOf({ parts: sheets });
  const match = (x: number) => [{ type: 'ignite', position: [x, 0.1, 0], radius: 0.15 }];
  const story = ask(project, match(0), 'part', 'sheet-2', 8);
  expect(story.text).toMatch(/caught fire at .*, from sheet-\d\. The fire began when \w+ 1 lit /);
  expect(story.steps.slice(0, 2).map(({ event }) => event)).toMatchObject([
    { type: 'action' },
    { part: 'sheet-0' },
  ]);
  expect(ask(project, match(9), 'part', 'sheet-2').steps).toEqual([]);
});

describe('a building', () => {
  const project = bridge();
  const dent = { type: 'damage', part: 'east', amount: 25, at: 0.1 };

  it('that stands says what is missing, and the parts that it names do compromise it', () => {
    const story = ask(project, [], 'building', 'shed');
    expect(story.text).toContain('must lose 7 hp more');
    const { buildings } = play(
      project,
      story.culprits.map((part) => destroy(part)),
    ).report;
    expect([buildings.shed.compromisedAt, buildings.bridge.compromisedAt]).toEqual([0, null]);
  });

  it('that fell ranks every loss by part and by source, and not only the last straw', () => {
    const weak = {
      ...project,
      buildings: project.buildings.update('bridge', (b) => ({ ...b!, compromiseThreshold: 0.76 })),
    };
    const { shares, text } = ask(
      weak,
      [{ type: 'dynamite', position: [-6, 0.2, 0.2] }, dent],
      'building',
      'bridge',
    );
    expect(text).toContain('compromised at 0.10 s');
    expect(shares!.byPart.map(({ part, cost }) => [part, cost])).toEqual([
      ['west', 8],
      ['east', 2],
    ]);
    expect(shares!.bySource.map(({ label }) => label)).toEqual([
      'charge 1, by its blast',
      expect.stringContaining('directly'),
    ]);
  });
});

it('every line of the log has a story and a building', () => {
  const project = bridge();
  const actions = [
    destroy('prop'),
    ...[-6, 6].map((x) => ({ type: 'dynamite', position: [x, 0.2, 0.2] })),
  ];
  const { events } = play(project, actions).report;
  const lines = events.filter((event) => describeEvent(project, event));
  expect(lines.length).toBeGreaterThan(10);
  for (const event of lines)
    expect(storyAbout(project, events, subjectOf(project, event))?.sentences).not.toHaveLength(0);
  expect(new Set(lines.map((event) => placeOf(project, event)))).toEqual(
    new Set(['bridge', 'shed']),
  );
});
