import { expect, it } from 'vitest';
import { chain } from '../simulation/testing/chains';
import { box } from '../simulation/testing/runs';
import { readProject } from './file/open/readProject';

function errorsIn({ parts, joints = [] }: { parts: object[]; joints?: object[] }) {
  const project = {
    format: 'matchwood-project',
    version: 1,
    buildings: [{ id: 'b', parts }],
    joints,
  };
  return readProject(JSON.stringify(project)).problems.filter(({ code }) => code === 'limit');
}

it('refuses a chain of 500 links, and neither one of 200 nor 500 things on hooks', () => {
  expect(errorsIn(chain({ links: 500, from: [0, 60, 0] }))).toMatchObject([
    { severity: 'error', message: expect.stringMatching(/500 joints.*200/), line: 1 },
  ]);
  expect(errorsIn(chain({ links: 200, from: [0, 60, 0] }))).toEqual([]);
  const { parts, joints } = chain({ links: 500, from: [0, 60, 0] });
  const rail = box('rail', [1, 30, 0], [0.1, 60, 0.1], { grounded: true });
  const hooks = joints.map((joint) => ({ ...joint, b: 'rail' }));
  expect(errorsIn({ parts: [...parts, rail], joints: hooks })).toEqual([]);
});

it('refuses 3,000 crates in one spot, and not in rows', () => {
  const crates = (gap: number) =>
    Array.from({ length: 3000 }, (_, i) =>
      box(`c${i}`, [gap * (i % 50), 0.25, gap * Math.floor(i / 50)], [0.5, 0.5, 0.5]),
    );
  expect(errorsIn({ parts: crates(0) })).toMatchObject([
    { message: expect.stringMatching(/3,000 loose parts.*100/) },
  ]);
  expect(errorsIn({ parts: crates(0.5) })).toEqual([]);
});
