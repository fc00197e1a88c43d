import { beforeAll, expect, it } from 'vitest';
import { Draft } from '../../project/edit';
import { emptyProject } from '../../project/project';
import { loadPhysics } from '../../simulation';
import { buildingOf } from '../../testing/projects';
import { generateHouse } from '../generators/generateHouse';
import { storeysOf } from './storeys';
import { pathToGround, standingAtCompromise } from './support';
import { withoutPart } from './withoutPart';

const GALLOWS = buildingOf(
  {
    parts: [
      { id: 'post', position: [0, 1.5, 0], size: [0.2, 3, 0.2], grounded: true },
      { id: 'brace', position: [-0.2, 0.5, 0], size: [0.2, 1, 0.2], grounded: true },
      { id: 'pole', position: [2, 1.5, 0], size: [0.05, 3, 0.05], grounded: true },
      { id: 'beam', position: [0.4, 3.1, 0], size: [1, 0.2, 0.2] },
      { id: 'tip', position: [1.5, 3.1, 0], size: [1.2, 0.2, 0.2] },
      { id: 'crate', position: [5, 3, 0], size: [1, 1, 1] },
    ],
    links: [
      { a: 'post', b: 'beam', type: 'STRUCTURAL' },
      { a: 'beam', b: 'tip', type: 'STRUCTURAL' },
      { a: 'post', b: 'brace', type: 'SURFACE' },
      { a: 'pole', b: 'tip', type: 'WEAK' },
    ],
  },
  { settings: { supportModel: 'links' } },
);

beforeAll(loadPhysics);

it('finds the path to the ground through links that can hold the part', () => {
  expect(pathToGround(GALLOWS, 'tip')?.parts).toEqual(['tip', 'beam', 'post']);
  expect(pathToGround(GALLOWS, 'crate')).toBeNull();
});

it('knows that a level link lets go at compromise, and a rising one does not', () => {
  expect([...standingAtCompromise(GALLOWS, 'b')].map(({ id }) => id).sort()).toEqual([
    'beam',
    'brace',
    'pole',
    'post',
  ]);
});

it('says what falls and what is damaged without a part, leaving out what falls anyway', () => {
  expect(withoutPart(GALLOWS, 'post')).toMatchObject({
    falls: ['beam', 'tip'],
    damaged: ['brace'],
    compromised: true,
  });
  expect(withoutPart(GALLOWS, 'pole')).toMatchObject({
    falls: [],
    damaged: [],
    compromised: false,
  });
});

it('divides a house at its floors and its roof', () => {
  const draft = new Draft(emptyProject());
  let count = 0;
  generateHouse(draft, { storeys: 3, roof: 'flat' }, (stem) => `${stem}-${count++}`);
  expect(storeysOf([...draft.project.parts.values()]).map(([, to]) => Math.round(to))).toEqual([
    3,
    6,
    9,
    Infinity,
  ]);
});
