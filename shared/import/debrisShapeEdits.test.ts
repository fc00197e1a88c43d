import { expect, it } from 'vitest';
import { unknownDebrisShapes } from '../authoring/checks/unknownDebrisShapes';
import { unitHull } from '../geometry/shapes';
import { ZERO, type Vec3 } from '../geometry/vec3';
import { Draft } from '../project/edit';
import { emptyProject } from '../project/project';
import { addDebrisShapes, deleteDebrisShape } from './debrisShapeEdits';

const points = [...unitHull({ shape: 'wedge' }).vertices];
const shape = (name: string, size: Vec3 = [1, 1, 1]) => ({ name, points, size, position: ZERO });

it('imported shapes join the config, keep clear of built-in names, and replace their last import', () => {
  const draft = new Draft(emptyProject());
  const ids = addDebrisShapes(draft, 'stone', [shape('plank'), shape('Rock'), shape('Rock')]);
  expect(ids).toEqual(['plank-2', 'Rock', 'Rock-2']);
  addDebrisShapes(draft, 'stone', [shape('Rock', [2, 1, 1])]);
  expect(draft.project.debrisShapes.get('Rock')?.size).toEqual([2, 1, 1]);
  expect(draft.project.debrisConfigs.get('stone')?.shapes.slice(-4)).toEqual(['chip', ...ids]);
  expect(unknownDebrisShapes(draft.project)).toEqual([]);
});

it('deleting a shape takes it out of the configs, where losing it would be a problem', () => {
  const draft = new Draft(emptyProject());
  addDebrisShapes(draft, 'stone', [shape('Rock')]);
  const lost = { ...draft.project, debrisShapes: emptyProject().debrisShapes };
  expect(unknownDebrisShapes(lost)).toHaveLength(1);
  deleteDebrisShape(draft, 'Rock');
  expect(draft.project.debrisShapes.size).toBe(0);
  expect(unknownDebrisShapes(draft.project)).toEqual([]);
});
