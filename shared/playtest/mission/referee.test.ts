import { beforeAll, describe, expect, it } from 'vitest';
import { dropDanglingSteps } from '../../authoring/edits/scenarioReferences';
import { Draft } from '../../project/edit';
import { referenceErrors } from '../../project/references';
import { actionSchema } from '../../project/schema';
import { loadPhysics } from '../../simulation';
import { box, destroy } from '../../simulation/testing/runs';
import { buildingOf } from '../../testing/projects';
import { bridge, play } from '../testing/sites';
import { rationed, supplyLeft } from '../../project/loadout';

beforeAll(loadPhysics);

const BOTH_POSTS = [destroy('west', 0.1), destroy('east', 0.5)];
const COLLAPSE = { id: 'goal', type: 'collapse', building: 'bridge' };
const KEEP_SHED = { id: 'keep', type: 'protect', building: 'shed' };

function judged(objectives: object[], actions: object[], timeLimit?: number, duration = 1) {
  return play(bridge({ mission: { objectives, timeLimit } }), actions, { duration }).report;
}

describe('an objective', () => {
  const beams = [destroy('near', 0.1), destroy('far', 0.5)];
  it.each([
    ['destroy', { parts: ['west', 'east'] }, BOTH_POSTS],
    ['collapse', { building: 'bridge' }, BOTH_POSTS],
    ['sever', { a: 'west', b: 'east' }, beams],
  ])('to %s is met by the whole job, and not by half of it', (type, target, actions) => {
    const objectives = [{ id: 'goal', type, ...target }];
    // With no damage through links, the posts outlast their beams.
    const settings = { supportModel: 'links', propagation: { STRUCTURAL: 0, SURFACE: 0 } };
    const project = bridge({ mission: { objectives }, settings });
    const half = play(project, actions.slice(0, 1)).report.objectives.goal;
    expect(half).toMatchObject({ met: false, decidedAt: null });
    const whole = play(project, actions).report.objectives.goal;
    expect(whole).toMatchObject({ met: true, progress: 1 });
    expect(whole.decidedAt).toBeCloseTo(0.5, 1);
  });

  it('to burn is met by a fire that burns enough, and not by destroying the building', () => {
    const objectives = [{ id: 'goal', type: 'burn', building: 'b', share: 0.3 }];
    const project = buildingOf(
      { parts: [box('board', [0, 0.25, 0], [0.5, 0.5, 0.025], { grounded: true })] },
      { mission: { objectives }, burnables: { wood: { burnRate: 100 } } },
    );
    const torch = { type: 'ignite', position: [0, 0.2, 0], radius: 0.5 };
    expect(play(project, [torch], { duration: 4 }).report.objectives.goal.met).toBe(true);
    expect(play(project, [destroy('board')]).report.objectives.goal.progress).toBe(0);
  });

  it('to protect parts fails when one falls, and holds while it stands', () => {
    const objectives = [{ id: 'keep', type: 'protect', parts: ['deck'] }];
    expect(judged(objectives, BOTH_POSTS).objectives.keep.met).toBe(false);
    expect(judged(objectives, BOTH_POSTS.slice(0, 1)).objectives.keep.met).toBe(true);
  });

  it('is checked by a `met` expectation', () => {
    const project = bridge({ mission: { objectives: [COLLAPSE] } });
    const fields = { expect: [{ objective: 'goal', met: true }] };
    expect(play(project, BOTH_POSTS, fields).passed).toBe(true);
    expect(play(project, [], fields).checks).toMatchObject([{ passed: false, actual: 'false' }]);
  });

  it('that names nothing is an error, and goes with its expectations when its target is deleted', () => {
    const objectives = [{ id: 'goal', type: 'destroy', parts: ['prop'] }, COLLAPSE].map(
      (one, i) => ({ ...one, id: `goal-${i}` }),
    );
    const scenarios = [
      { id: 's', expect: objectives.map(({ id }) => ({ objective: id, met: true })) },
    ];
    const draft = new Draft(bridge({ mission: { objectives }, scenarios }));
    draft.remove('parts', 'prop');
    expect(referenceErrors(draft.project)).toMatchObject([
      { field: ['objectives', 0, 'parts', 0] },
    ]);
    dropDanglingSteps(draft);
    expect(referenceErrors(draft.project)).toEqual([]);
    expect(draft.project.scenarios[0].expect).toEqual([{ objective: 'goal-1', met: true }]);
  });
});

describe('a mission', () => {
  it('is won in time, and lost for good when the sheriff comes first', () => {
    expect(judged([COLLAPSE], BOTH_POSTS, 0.8).outcome).toMatchObject({ won: true });
    const late = judged([COLLAPSE], BOTH_POSTS, 0.3);
    expect(late.outcome).toEqual({ won: false, at: 0.3 });
    expect(late.objectives.goal.met).toBe(false);
  });

  it('waits for the dust to settle, and is lost if what it protects goes meanwhile', () => {
    const objectives = [COLLAPSE, KEEP_SHED];
    expect(judged(objectives, BOTH_POSTS).outcome).toBeNull();
    expect(judged(objectives, BOTH_POSTS, undefined, 6).outcome).toMatchObject({ won: true });
    const careless = [...BOTH_POSTS, destroy('prop', 0.9)];
    expect(judged(objectives, careless).outcome).toEqual({ won: false, at: 0.9 });
    const lenient = [COLLAPSE, { ...KEEP_SHED, optional: true }];
    expect(judged(lenient, [destroy('prop'), ...BOTH_POSTS]).outcome).toMatchObject({ won: true });
  });

  it('waits for a fire to go out, or for the sheriff', () => {
    const objectives = [COLLAPSE, KEEP_SHED];
    const torch = { type: 'ignite', position: [30, 0.5, 0], duration: 5 };
    const burning = [...BOTH_POSTS, torch];
    const bucket = { type: 'water', at: 6.5, position: [30, 1.5, 0], radius: 2 };
    expect(judged(objectives, burning, undefined, 7).outcome).toBeNull();
    expect(judged(objectives, burning, 6, 7).outcome).toEqual({ won: true, at: 6 });
    expect(judged(objectives, [...burning, bucket], undefined, 7).outcome?.at).toBeCloseTo(6.5, 1);
  });

  it('that only protects is won at the time limit, and one with no objectives never ends', () => {
    expect(judged([KEEP_SHED], [], 0.5).outcome).toEqual({ won: true, at: 0.5 });
    expect(judged([], BOTH_POSTS, 0.5).outcome).toBeNull();
  });

  it('never changes the run', () => {
    const sever = { id: 'cut', type: 'sever', a: 'west', b: 'east' };
    expect(judged([COLLAPSE, KEEP_SHED, sever], BOTH_POSTS).hash).toBe(judged([], BOTH_POSTS).hash);
  });
});

it('a loadout gives what is left of a supply, and limits only the supplies that it names', () => {
  const charge = actionSchema.parse({ type: 'dynamite', position: [0, 0, 0], sticks: 2 });
  const match = actionSchema.parse({ type: 'ignite', position: [0, 0, 0] });
  expect(rationed(charge, { sticks: 3 }, [match])).toBe(charge);
  expect(rationed(charge, { sticks: 3 }, [charge])).toMatchObject({ sticks: 1 });
  expect(rationed(charge, { sticks: 3 }, [charge, charge])).toBeNull();
  expect(rationed(match, { sticks: 0 }, [match])).toBe(match);
  expect(supplyLeft({ matches: 2 }, 'matches', [charge, match])).toBe(1);
});
