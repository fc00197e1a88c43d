import { beforeAll, expect, it } from 'vitest';
import { KIT_PIECES } from '../../../../shared/authoring/pieces/kitPieces';
import { emptyProject } from '../../../../shared/project/project';
import { loadPhysics } from '../../../../shared/simulation';
import { dropOf, runDrop } from './dropTest';

beforeAll(loadPhysics);

it('tells a drop that a bottle survives from one that smashes it', () => {
  const project = { ...emptyProject(), pieces: KIT_PIECES };
  const from = (height: number) =>
    runDrop(structuredClone(dropOf(project, KIT_PIECES.get('bottle')!, height, 0)));
  expect(from(0.1)).toMatchObject({ smashed: 0, bits: 0 });
  const { smashed, bits, fragments, scenes } = from(1);
  expect(smashed).toBe(1);
  expect(bits).toBeGreaterThan(1);
  expect([scenes[0].length, scenes.at(-1)?.length]).toEqual([1, bits + fragments]);
});
