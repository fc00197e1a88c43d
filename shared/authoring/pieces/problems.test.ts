import { expect, it } from 'vitest';
import { Draft } from '../../project/edit';
import { projectFromDocument } from '../../project/file/fromDocument';
import type { Project } from '../../project/project';
import { referenceErrors } from '../../project/references';
import { box, link, post } from '../../simulation/testing/runs';
import { buildingOf, projectOf } from '../../testing/projects';
import { bitLoops } from '../checks/bitLoops';
import type { Finding } from '../checks/check';
import { jointFaults } from '../checks/jointFaults';
import { removePiece } from './pieceEdits';

const piece = (id: string, ...bits: string[]) => ({
  id,
  fixtures: [{ size: [1, 1, 1] }],
  smash: { bits },
});

function expectFixed(check: (project: Project) => Finding[], project: Project, code: string): void {
  const findings = check(project);
  expect(findings.map((finding) => finding.code)).toEqual([code]);
  const draft = new Draft(project);
  findings[0].fix?.apply(draft);
  expect(check(draft.project)).toEqual([]);
}

it('reports a loop among bits once, but not two ways to the same bit', () => {
  const looped = projectOf({ pieces: [piece('a', 'b'), piece('b', 'c'), piece('c', 'b')] });
  expect(bitLoops(looped)[0].message).toContain('b → c → b');
  expectFixed(bitLoops, looped, 'bit-loop');
  expect(
    bitLoops(projectOf({ pieces: [piece('a', 'b', 'c'), piece('b', 'c'), piece('c')] })),
  ).toEqual([]);
});

it('names the place of a bit that is no piece', () => {
  const { problems } = projectFromDocument({
    format: 'matchwood-project',
    version: 1,
    pieces: [piece('jug', 'jug', 'lid')],
  });
  expect(problems).toMatchObject([
    { code: 'missing-reference', path: ['pieces', 0, 'smash', 'bits', 1] },
  ]);
});

it('leaves no bit naming a piece that was deleted', () => {
  const parts = [box('pot', [0, 1, 0], [1, 1, 1], { smash: { bits: ['a', 'b'] } })];
  const draft = new Draft(buildingOf({ parts }, { pieces: [piece('a', 'b'), piece('b')] }));
  removePiece(draft, 'b');
  expect(referenceErrors(draft.project)).toEqual([]);
  expect(draft.project.parts.get('pot')?.smash?.bits).toMatchObject([{ piece: 'a' }]);
});

it('reports a hinge on a door that is linked shut, and a rope shorter than its gap', () => {
  const parts = [post('post', 0), box('door', [0.6, 1, 0], [1, 2, 0.05])];
  const hinge = { id: 'j', type: 'revolute', a: 'door', b: 'post' };
  expectFixed(
    jointFaults,
    buildingOf({ parts, links: [link('post', 'door')] }, { joints: [hinge] }),
    'joint-holds-nothing',
  );
  const rope = { ...hinge, type: 'distance', limits: [0, 0.1] };
  expectFixed(jointFaults, buildingOf({ parts }, { joints: [rope] }), 'joint-outside-limits');
});

it('reports a hinge whose anchor is far from what it is fastened to, but not from what it holds', () => {
  const parts = [post('post', 0), box('bob', [3, 1, 0], [0.2, 0.2, 0.2])];
  const codesWith = (anchor: number[]) => {
    const joints = [{ id: 'j', type: 'revolute', a: 'bob', b: 'post', anchor }];
    return jointFaults(buildingOf({ parts }, { joints })).map(({ code }) => code);
  };
  expect(codesWith([0.1, 1, 0])).toEqual([]);
  expect(codesWith([3, 1, 0])).toEqual(['joint-across-gap']);
});
