import type { Project } from '../../../../project/project';
import { buildingOf } from '../../../../testing/projects';
import { box, link } from '../../../testing/runs';

/** A small level under the "surfaces" model, and what is done to it. */
export interface Blaze {
  readonly project: Project;
  readonly actions: object[];
}

function blaze(
  parts: object[],
  actions: object[],
  links: object[] = [],
  fields: object = {},
): Blaze {
  const settings = { fireModel: 'surfaces', bodyBudget: 0 };
  return {
    project: buildingOf({ parts, links, totalHealth: 1e6 }, { settings, ...fields }),
    actions,
  };
}

const torch = (...position: number[]): object => ({ type: 'ignite', position });
const board = (id: string, x: number, y: number, z = 0, fields: object = {}): object =>
  box(id, [x, y, z], [0.5, 1, 0.025], { grounded: true, ...fields });
const steps = (count: number): number[] =>
  Array.from({ length: 2 * count + 1 }, (_, i) => i - count);

/** Boards `b-4` to `b4` from west to east, lit in the middle. */
export function fence(...actions: object[]): Blaze {
  const boards = steps(4).map((i) => board(`b${i}`, i / 2, 0.5));
  return blaze(boards, [torch(0, 0.3, 0), ...actions]);
}

/** Boards `b-3` to `b3` from the ground up, lit in the middle. */
export function ladder(): Blaze {
  const boards = steps(3).map((i) => board(`b${i}`, 0, 3.5 + i));
  return blaze(boards, [torch(0, 3.5, 0)]);
}

/** A stone `door` between the timber that is `lit` and a board `behind` it. */
export function screen(...actions: object[]): Blaze {
  const door = box('door', [0, 1.5, 0], [4, 3, 0.1], {
    kind: 'door',
    material: 'stone',
    grounded: true,
  });
  const lit = box('lit', [0, 0.5, 0.25], [0.5, 1, 0.1], { grounded: true });
  return blaze([lit, door, board('behind', 0, 0.5, -0.2)], [torch(0, 0.3, 0.15), ...actions]);
}

/** A `far` board, 5 m from a torch on bare ground, watched by a `guard`. */
export function yard(facing: number, ...actions: object[]): Blaze {
  const markers = [{ id: 'guard', kind: 'guard', position: [3, 0, 6], facing }];
  return blaze([board('far', 5, 0.5)], actions, [], { markers });
}

export const TRAIL = {
  type: 'oil',
  path: [
    [0, 0.1, 0.1],
    [5, 0.1, 0.1],
  ],
};
export const MATCH = { ...torch(0, 0.1, 0.1), at: 1 };

/** A slim `post` that holds a stone `cap`. */
export function prop(material: string): Blaze {
  const post = box('post', [0, 1, 0], [0.05, 2, 0.05], { material, grounded: true });
  const cap = box('cap', [0, 2.05, 0], [0.1, 0.1, 0.1], { material: 'stone' });
  return blaze([post, cap], [torch(0, 0.5, 0)], [link('post', 'cap')]);
}

/** A lit `beam` hangs from a `hook`, 5 m over a `deck`. */
export function hanging(...actions: object[]): Blaze {
  const hook = box('hook', [0, 5.2, 0], [0.1, 0.2, 0.1], { material: 'stone', grounded: true });
  const beam = box('beam', [0, 5, 0], [1, 0.2, 0.2], { health: 1e4 });
  const deck = box('deck', [0, 0.02, 0], [2, 0.04, 2], { grounded: true, health: 1e6 });
  const lit = { ...torch(0, 5, 0), radius: 0.6 };
  return blaze([hook, beam, deck], [lit, ...actions], [link('hook', 'beam', 'WEAK')]);
}

/** A `lamp` of oil and a `keg` of powder, which lie this many metres from a lit board. */
export function store(metres: number): Blaze {
  const lamp = board('lamp', 0, 0.5, 0, { contents: { liquid: 'oil', litres: 4 } });
  const keg = box('keg', [metres, 0.2, 0], [0.3, 0.4, 0.3], {
    material: 'metal',
    grounded: true,
    explosive: {},
  });
  return blaze(
    [lamp, keg],
    [torch(0, 0.8, 0), { at: 1, type: 'damage', part: 'lamp', amount: 1e6 }],
  );
}
