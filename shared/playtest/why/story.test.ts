import { beforeAll, expect, it } from 'vitest';
import { loadPhysics } from '../../simulation';
import { destroy } from '../../simulation/testing/runs';
import { bridge, play } from '../testing/sites';
import { storyOf } from './story';

beforeAll(loadPhysics);

const project = bridge();
const charge = (x: number, at: number) => ({ at, type: 'dynamite', position: [x, 0.2, 0.2] });
const told = (actions: object[], part: string) =>
  storyOf(project, play(project, actions).report.events, part);

it('a fall is traced to the last support and the charge that destroyed it', () => {
  const story = told([charge(-6, 0.1), charge(6, 0.5)], 'near');
  expect(story.sentences).toEqual([
    'near fell at 0.50 s: its last support, East post, was destroyed by charge 2.',
  ]);
  expect(story.steps.map(({ event }) => event.type)).toEqual([
    'action',
    'part_destroyed',
    'part_collapsed',
  ]);
  expect(story.culprits).toEqual(['east']);
  expect(told([charge(6, 0.1), charge(-6, 0.5)], 'near').culprits).toEqual(['west']);
});

it('a part is not said to have rested on one that it never touched', () => {
  expect(told([charge(-6, 0.1), charge(6, 0.5)], 'deck').sentences).toEqual([
    'Deck fell at 0.50 s: it depended on East post, which was destroyed by charge 2.',
  ]);
});

it('a destroyed part names what destroyed it', () => {
  expect(told([charge(-6, 0.1)], 'west').sentences).toEqual([
    'West post was blown apart by charge 1 at 0.10 s.',
  ]);
});

it('a standing part is held only by what still has its own way to the ground', () => {
  expect(told([], 'near').supports).toEqual(expect.arrayContaining(['east', 'west']));
  const story = told([destroy('east')], 'deck');
  expect(story.sentences[0]).toContain('Its way to the ground is far → West post');
  expect(story.supports).not.toContain('east');
  expect(told([], 'west').sentences).toEqual(['West post stands: it is grounded.']);
});

it('a standing part says so when its building is compromised', () => {
  const dent = (amount: number) => ({ type: 'damage', part: 'prop', amount });
  expect(told([dent(90)], 'prop').sentences[0]).toContain('for now, in a compromised building');
  expect(told([dent(10)], 'prop').sentences[0]).toContain('stands: it is grounded');
});
