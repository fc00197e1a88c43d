import { beforeAll, expect, it } from 'vitest';
import { withVariant } from '../../project/variants';
import { loadPhysics } from '../../simulation';
import { bridge, play } from '../testing/sites';

beforeAll(loadPhysics);

const project = bridge({
  mission: {
    objectives: [{ id: 'posts', type: 'destroy', parts: ['west', 'east'] }],
    timeLimit: 2,
    loadout: { sticks: 2 },
  },
  variants: [
    { id: 'poor', set: { 'mission.loadout.sticks': 1 } },
    { id: 'hasty', set: { 'mission.timeLimit': 0.2 } },
  ],
});
const CHARGES = [-6, 6].map((x) => ({ at: 0.5, type: 'dynamite', position: [x, 1.5, 0.15] }));

it.each([
  [null, 'true'],
  ['poor', 'false: it uses 2 sticks, and the loadout has 1'],
  ['hasty', 'false: time ran out at 0.2 s'],
])('in the variant %s, "won" is %s', (variant, actual) => {
  const results = [true, false].map((won) =>
    play(withVariant(project, variant), CHARGES, { expect: [{ won }] }),
  );
  expect(results[0].checks).toMatchObject([{ check: 'won', actual }]);
  expect(results.map(({ passed }) => passed)).toEqual([variant === null, variant !== null]);
});

it('what is spent after the win does not count, and half the job is no win', () => {
  const late = { ...CHARGES[0], at: 0.9 };
  expect(play(project, [...CHARGES, late], { expect: [{ won: true }] }).passed).toBe(true);
  expect(play(project, [late], { expect: [{ won: true }] }).passed).toBe(false);
});

it('a run that is not decided says whether the job is done', () => {
  const spare = { id: 'spare', type: 'protect', building: 'shed', optional: false } as const;
  const objectives = [...project.mission.objectives, spare];
  const guarded = { ...project, mission: { ...project.mission, objectives } };
  const reason = (charges: object[]) =>
    play(guarded, charges, { duration: 1, expect: [{ won: true }] }).checks[0].actual;
  expect(reason(CHARGES)).toMatch(/too soon/);
  expect(reason(CHARGES.slice(1))).toMatch(/still to meet/);
});

it("a variant's own expectation is checked in it alone", () => {
  const fields = { expect: [{ won: true, variant: 'poor' }] };
  expect(play(project, CHARGES, fields).checks).toEqual([]);
  expect(play(withVariant(project, 'poor'), CHARGES, fields).passed).toBe(false);
});
