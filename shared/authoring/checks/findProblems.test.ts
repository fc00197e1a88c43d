import { expect, it } from 'vitest';
import { Draft } from '../../project/edit';
import type { Project } from '../../project/project';
import { buildingOf, projectOf } from '../../testing/projects';
import { findProblems } from './findProblems';

const post = { id: 'post', position: [0, 1.5, 0], size: [0.2, 3, 0.2], grounded: true };
const beam = { id: 'beam', position: [0, 3.1, 0], size: [2, 0.2, 0.2] };
const cap = { id: 'cap', position: [0, 3.3, 0], size: [2, 0.2, 0.2] };
const crate = { id: 'crate', position: [5, 0.5, 0], size: [1, 1, 1] };
const link = (a: string, b: string, type = 'STRUCTURAL') => ({ a, b, type });
const held = link('post', 'beam');

function porch(building: object = {}, fields: object = {}): Project {
  return buildingOf({ totalHealth: 10, parts: [post, beam], links: [held], ...building }, fields);
}

const codesOf = (project: Project) => findProblems(project).map(({ code }) => code);
const withCrate = (changes: object, fields: object = {}) =>
  porch({ parts: [post, beam, { ...crate, ...changes }] }, fields);

it('finds nothing wrong with a sound building and a prop on the ground', () => {
  expect(codesOf(withCrate({}))).toEqual([]);
});

it.each<[string, Project]>([
  ['no-grounded-part', porch({ parts: [{ ...post, grounded: false }, beam] })],
  ['floating-part', porch({ parts: [post, beam, cap], links: [link('beam', 'cap')] })],
  [
    'floating-part',
    porch({
      totalHealth: 5,
      parts: [post, beam, cap],
      links: [link('post', 'beam', 'WEAK'), link('beam', 'cap', 'SURFACE')],
    }),
  ],
  ['floating-part', withCrate({ position: [0.6, 2, 0] })],
  [
    'link-across-gap',
    porch({
      parts: [post, beam, { ...crate, mass: 1 }],
      links: [held, link('post', 'crate', 'WEAK')],
    }),
  ],
  ['duplicate-link', porch({ links: [link('beam', 'post', 'WEAK'), held] })],
  ['overlap', withCrate({ position: [0.55, 0.5, 0] })],
  ['overlap', porch({ parts: [post, beam, crate, { ...crate, id: 'copy' }] })],
  [
    'level-links-only',
    porch({
      parts: [
        post,
        beam,
        { ...beam, id: 'arm', position: [0, 3.1, 0.2] },
        { ...post, id: 'prop', position: [0, 1.5, 0.2] },
      ],
      links: [held, link('beam', 'arm'), link('post', 'prop')],
    }),
  ],
  ['unreachable-threshold', porch({ totalHealth: 100 })],
  [
    'unreachable-threshold',
    porch({ parts: [post, beam].map((part) => ({ ...part, integrityCost: 0 })) }),
  ],
  ['floating-part', withCrate({ position: [5, 4, 0] })],
  [
    'no-grounded-part',
    porch({
      parts: [
        { ...beam, id: 'post' },
        { ...cap, id: 'beam' },
      ],
    }),
  ],
  ['overlap', withCrate({ position: [0.5, 0.5, 0], shape: 'cylinder', rotation: [0, 10, 0] })],
  ['unlinked-part', porch({ parts: [post, beam, { ...cap, kind: 'beam' }] })],
  ['unlinked-part', porch({ parts: [post, beam, cap], keptApart: [['beam', 'cap']] })],
  [
    'unlinked-part',
    porch({
      parts: [
        { ...post, kind: 'post' },
        { ...beam, kind: 'beam' },
      ],
      links: [],
    }),
  ],
  [
    'frame-not-structural',
    porch({
      parts: [post, beam, { ...cap, kind: 'beam' }],
      links: [held, link('beam', 'cap', 'SURFACE')],
    }),
  ],
  [
    'overloaded-as-built',
    porch({ parts: [post, { ...beam, position: [0.9, 3.1, 0], mass: 3000 }] }),
  ],
  [
    'level-links-only',
    porch({
      parts: [
        post,
        beam,
        { id: 'floor', position: [0, 3.225, 0], size: [1, 0.05, 1] },
        { id: 'stud', position: [0, 3.75, 0.3], size: [0.2, 1, 0.2] },
        { ...cap, position: [0, 4.35, 0.3], size: [0.6, 0.2, 0.2] },
      ],
      links: [
        held,
        link('beam', 'floor', 'SURFACE'),
        link('floor', 'stud', 'SURFACE'),
        link('stud', 'cap'),
      ],
    }),
  ],
  [
    'joint-across-gap',
    withCrate(
      {},
      { joints: [{ id: 'j', type: 'distance', a: 'crate', b: 'post', anchorB: [2, 2, 0] }] },
    ),
  ],
  [
    'cannot-open',
    porch({}, { scenarios: [{ id: 's', actions: [{ type: 'open', part: 'post' }] }] }),
  ],
  ['compromised-at-start', porch({ compromiseThreshold: 1 })],
  ['below-ground', withCrate({ position: [5, 0.2, 0] })],
  ['missing-debris', withCrate({ material: 'adobe' }, { materials: { adobe: {} } })],
  ['unknown-debris-shape', porch({}, { debrisConfigs: { wood: { shapes: ['plank', 'plonk'] } } })],
  [
    'debris-over-budget',
    porch({}, { debrisConfigs: { wood: { fragmentCountRange: [400, 900] } } }),
  ],
])('reports %s, and its fix leaves no problem', (code, project) => {
  expect(codesOf(project)).toEqual([code]);
  const draft = new Draft(project);
  findProblems(project)[0].fix!.apply(draft);
  expect(codesOf(draft.project)).toEqual([]);
});

it('lets a prop lie unlinked on the frame', () => {
  expect(codesOf(porch({ parts: [post, beam, cap] }))).toEqual([]);
});

it('does not ask for a reachable threshold in a building of fittings alone', () => {
  const lantern = { id: 'lantern', position: [0.15, 2, 0], size: [0.1, 0.1, 0.1] };
  const hungBy = (type: string) =>
    porch({ totalHealth: 100, parts: [post, lantern], links: [link('post', 'lantern', type)] });
  expect([codesOf(hungBy('WEAK')), codesOf(hungBy('SURFACE'))]).toEqual([
    [],
    ['unreachable-threshold'],
  ]);
});

it('checks a building again when a part of another that it rests on moves away', () => {
  const buildings = [
    { id: 'low', parts: [crate] },
    { id: 'high', parts: [{ ...crate, id: 'top', position: [5, 1.5, 0] }] },
  ];
  const draft = new Draft(projectOf({ buildings }));
  expect(codesOf(draft.project)).toEqual([]);
  draft.update('parts', 'crate', { position: [9, 0.5, 0] });
  expect(codesOf(draft.project)).toEqual(['floating-part']);
});
