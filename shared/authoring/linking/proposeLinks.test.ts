import { expect, it } from 'vitest';
import { buildingOf, projectOf } from '../../testing/projects';
import { proposeLinks } from './proposeLinks';

const post = { id: 'post', position: [0, 1.5, 0], size: [0.2, 3, 0.2] };
const beam = { id: 'beam', position: [0, 3.1, 0], size: [2, 0.2, 0.2] };
const wall = { id: 'wall', position: [1.1, 1, 0], size: [2, 2, 0.05] };
const lamp = { id: 'lamp', position: [-0.2, 2, 0], size: [0.2, 0.3, 0.2] };

function proposed(building: object, partIds?: string[]): string[] {
  return proposeLinks(buildingOf(building), partIds).map(({ a, b, type }) => `${a} ${b} ${type}`);
}

it('types links by proportions, unless a kind says otherwise', () => {
  expect(proposed({ parts: [post, beam, wall, lamp] })).toEqual([
    'beam post STRUCTURAL',
    'lamp post WEAK',
    'post wall SURFACE',
  ]);
  expect(proposed({ parts: [post, { ...wall, kind: 'sign' }] })).toEqual(['post wall WEAK']);
});

it('leaves out edge touches, linked pairs, unchosen parts and other buildings', () => {
  expect(proposed({ parts: [post, { ...beam, position: [1.1, 3.1, 0] }] })).toEqual([]);
  const links = [{ a: 'post', b: 'beam', type: 'WEAK' }];
  expect(proposed({ parts: [post, beam], links })).toEqual([]);
  expect(proposed({ parts: [post, beam, wall] }, ['wall'])).toEqual(['post wall SURFACE']);
  const buildings = [post, beam].map((part) => ({ id: `of-${part.id}`, parts: [part] }));
  expect(proposeLinks(projectOf({ buildings }))).toEqual([]);
});
