import { expect, it } from 'vitest';
import { findProblems } from '../../shared/authoring/checks/findProblems';
import { rotateParts } from '../../shared/authoring/edits/transform';
import { generateFromOutline } from '../../shared/authoring/generators/generateFromOutline';
import { fromEuler } from '../../shared/geometry/quat';
import { lerp } from '../../shared/geometry/vec3';
import { Draft } from '../../shared/project/edit';
import { emptyProject } from '../../shared/project/project';
import { HeadlessEditor } from './headlessEditor';
import { ofKind, problemsIn } from './hotel';

/** A two-storey house of this size, with a stair clicked into its north-west bay. */
async function houseWithStair(width: number, depth: number, turns = 0): Promise<HeadlessEditor> {
  const draft = new Draft(emptyProject());
  let count = 0;
  // prettier-ignore
  const outline = [[0, 0], [width, 0], [width, depth], [0, depth]] as const;
  generateFromOutline(draft, { outlines: [outline] }, (stem) => `${stem}-${count++}`);
  const editor = new HeadlessEditor(draft.project);
  await editor.run('view.storeyUp', 'view.above', 'view.orthographic', 'build.stair');
  for (let turn = 0; turn < turns; turn++) await editor.run('build.turn');
  editor.click([1.25, 0.15, 1.25]);
  expect(ofKind(editor, 'stringer')).toHaveLength(2);
  return editor;
}

it.each([
  [4, 9, 0],
  [4, 9, 1],
  [4, 4, 0],
  [4, 4, 3],
  [2, 6, 0],
])('a stair in a house of %i by %i m, turned %i times, reaches a landing', async (...given) => {
  expect(problemsIn(await houseWithStair(...given))).toEqual([]);
});

it('a stair that climbs to a wall is reported, and its fix turns it about', async () => {
  const editor = await houseWithStair(6, 3);
  expect(problemsIn(editor)).toEqual([]);
  const [a, b] = ofKind(editor, 'stringer').map(({ position }) => position);
  editor.edit('Turn', (draft) =>
    rotateParts(draft, editor.selected, lerp(a, b, 0.5), fromEuler([0, 180, 0])),
  );
  expect(problemsIn(editor)).toEqual([expect.stringContaining('ends against something solid')]);
  editor.edit('Fix', findProblems(editor.project)[0].fix!.apply);
  expect(problemsIn(editor)).toEqual([]);
});

it('a stair in the open is reported, since it leads nowhere', async () => {
  const editor = new HeadlessEditor(emptyProject());
  await editor.run('build.stair');
  editor.click([0, 0, 0]);
  expect(problemsIn(editor)).toEqual([expect.stringContaining('no floor beyond its top step')]);
});
