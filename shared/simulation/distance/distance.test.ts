import { beforeAll, describe, expect, it } from 'vitest';
import { distance, type Vec3 } from '../../geometry/vec3';
import type { Project } from '../../project/project';
import { actionSchema } from '../../project/schema';
import { buildingOf, projectOf } from '../../testing/projects';
import { heightsOf } from '../debris/testing/fragmentValues';
import { loadPhysics } from '../physics/rapier/bodies/loadPhysics';
import { Simulation } from '../run/simulation';
import { assembleTown } from '../state/assemble';
import { advance, box, destroy, reportAfter } from '../testing/runs';
import { bakeOf } from './bake';
import { isolate } from './isolate';
import { cabin } from './testing/cabin';

beforeAll(loadPhysics);

const NEAR: Vec3 = [0, 2, 10];
const FAR: Vec3 = [0, 2, 100];
const NO_DEBRIS = { materials: { wood: { debris: null } } };

function seenFrom(viewpoint: Vec3, project: Project, actions: object[], seed = 1): Simulation {
  const parsed = actions.map((action) => actionSchema.parse(action));
  return new Simulation(project, { seed, viewpoint, actions: parsed });
}

const cut = (...corners: string[]) => corners.map((corner) => destroy(`c-${corner}0`));
const crate = (y: number, fields: object = {}) => box('a', [0, y, 0], [0.5, 0.5, 0.5], fields);

it('far debris is fewer, and does not pile up', () => {
  const debrisWith = (viewpoint: Vec3, count: number) => {
    const wood = {
      fragmentCountRange: [count, count],
      fragmentMassRange: [10, 10],
      shapes: ['block'],
      ejectForce: 0,
    };
    const project = buildingOf(
      { parts: [crate(1, { grounded: true })] },
      { debrisConfigs: { wood } },
    );
    // Whether one throw ends in a pile is chance.
    return [1, 2, 3, 4, 5, 6].flatMap((seed) =>
      heightsOf(
        advance(seenFrom(viewpoint, project, [destroy('a')], seed), 150).takeFrame().fragments,
      ),
    );
  };
  const [near, far] = [debrisWith(NEAR, 30), debrisWith(FAR, 90)];
  expect([near.length, far.length]).toEqual([180, 180]);
  expect(Math.max(...far.slice(0, 30))).toBeLessThan(0.2);
  // On other seeds a block stands on its end, with its centre 0.26 m up at most.
  expect(Math.max(...far)).toBeLessThan(0.3);
  expect(Math.max(...near)).toBeGreaterThan(0.3);
});

it('a landing does the same damage near and far', () => {
  const [near, far] = [NEAR, FAR].map(
    (viewpoint) =>
      advance(seenFrom(viewpoint, buildingOf({ parts: [crate(6)] }), []), 90).report().parts.a,
  );
  expect(near.health).toBeLessThan(95);
  expect(far).toEqual(near);
});

describe('viewpoint and budget', () => {
  function outcome(
    fields: object,
    actions: object[],
    viewpoint: Vec3,
    bodyBudget: number,
    ticks = 300,
  ) {
    const simulation = seenFrom(
      viewpoint,
      projectOf({ ...fields, settings: { bodyBudget } }),
      actions,
    );
    const { events, parts, stats } = advance(simulation, ticks).report();
    simulation.dispose();
    return { rules: { events, parts }, fragments: stats.fragments };
  }

  it.each([
    ['that can reach another building', { buildings: [cabin('c'), cabin('d', 5)] }],
    [
      'that an objective names',
      {
        buildings: [cabin('c')],
        mission: { objectives: [{ id: 'o', type: 'destroy', parts: ['c-ne1'] }] },
      },
    ],
  ])('change only the debris of a collapse %s', (_, fields) => {
    const [near, far, bare] = [
      [NEAR, 600],
      [FAR, 600],
      [NEAR, 0],
    ].map(([viewpoint, budget]) =>
      outcome(fields, cut('ne', 'se'), viewpoint as Vec3, budget as number),
    );
    expect(far.rules).toEqual(near.rules);
    expect(bare.rules).toEqual(near.rules);
    expect(near.fragments).toBeGreaterThan(far.fragments);
    expect(bare.fragments).toBe(0);
  });

  it('leave a near collapse exactly as it is when a far one is baked', () => {
    const fields = { buildings: [cabin('c'), cabin('d', 200)] };
    const actions = [...cut('ne', 'se'), destroy('d-ne0'), destroy('d-se0')];
    const [besideC, besideD] = [NEAR, [200, 2, 10] as Vec3].map(
      (viewpoint) => outcome(fields, actions, viewpoint, 600).rules.parts,
    );
    const everywhere = reportAfter(projectOf(fields), actions, 300).parts;
    expect(besideC['c-deck1']).toEqual(everywhere['c-deck1']);
    expect(besideD['c-deck1']).not.toEqual(everywhere['c-deck1']);
  });

  it('give the same run whether a bake is new, half made or whole', () => {
    const fields = { buildings: [{ ...cabin('c'), collapseBias: 0.21 }] };
    const after = (ticks: number, viewpoint = FAR) =>
      outcome(fields, cut('ne', 'se'), viewpoint, 600, ticks).rules;
    const [early, late] = [after(40), after(600)];
    expect([after(40), after(600)]).toEqual([early, late]);
    expect(after(600, NEAR)).not.toEqual(late);
  });

  it('do not change what burning fragments light', () => {
    const parts = [
      box('board', [0, 2.5, 0], [0.6, 0.03, 0.6], { grounded: true }),
      box('paper', [0, 0.01, 0], [5, 0.02, 5], { grounded: true, material: 'paper' }),
    ];
    const fields = {
      buildings: [{ id: 'b', parts }],
      debrisConfigs: { wood: { ejectForce: 0.5 } },
    };
    const torch = { type: 'ignite', position: [0, 2.5, 0], radius: 0.45 };
    const [near, far] = [
      [NEAR, 600],
      [FAR, 0],
    ].map(([viewpoint, budget]) =>
      outcome(fields, [torch, destroy('board', 3)], viewpoint as Vec3, budget as number, 480),
    );
    expect(near.rules.parts.paper.ignitedAt).toBeGreaterThan(3);
    expect(far.rules).toEqual(near.rules);
    expect(outcome(fields, [torch], NEAR, 600, 300).rules.parts.paper.ignitedAt).toBeNull();
  });
});

describe.each(['links', 'loads'])('under the %s model', (supportModel) => {
  const project = projectOf({ buildings: [cabin('c')], settings: { supportModel }, ...NO_DEBRIS });

  it.each([[['ne']], [['ne', 'se']], [['ne', 'se', 'nw', 'sw']]])(
    "distance leaves a building's verdict alone when it loses %j",
    (corners) => {
      const [near, far] = [NEAR, FAR].map(
        (viewpoint) =>
          advance(seenFrom(viewpoint, project, cut(...corners)), 300).report().buildings.c,
      );
      expect(far.compromisedAt !== null).toBe(corners.length > 1);
      expect(far.compromisedAt).toBe(near.compromisedAt);
      expect(far.collapsedAt !== null).toBe(near.collapsedAt !== null);
    },
  );
});

describe('a baked collapse', () => {
  const project = projectOf({ buildings: [cabin('c')], ...NO_DEBRIS });
  const roofOf = (simulation: Simulation) => simulation.report().parts['c-deck1'].position;

  it.each([
    [0, 1, ['ne', 'se']],
    [0, -1, ['nw', 'sw']],
    [2, 1, ['se', 'sw']],
    [2, -1, ['ne', 'nw']],
  ])('falls toward the damage without a jump (axis %d, sign %d)', (axis, sign, corners) => {
    const simulation = seenFrom(FAR, project, cut(...corners));
    let roof = roofOf(simulation);
    for (let tick = 0; tick < 300; tick++) {
      const next = roofOf(advance(simulation, 1));
      expect(distance(roof, next)).toBeLessThan(0.3);
      roof = next;
    }
    expect(roof[1]).toBeLessThan(2.2);
    expect(sign * roof[axis]).toBeGreaterThan(1);
  });

  it('uses no bodies, where a near collapse does', () => {
    const bodiesFrom = (viewpoint: Vec3) =>
      advance(seenFrom(viewpoint, project, cut('ne', 'se')), 300).takeFrame().bodies;
    expect(bodiesFrom(FAR)).toBe(0);
    expect(bodiesFrom(NEAR)).toBeGreaterThan(0);
  });

  it('gives the same run from a cold cache and a warm one', () => {
    const unseen = projectOf({ buildings: [{ ...cabin('c'), totalHealth: 21 }] });
    const hash = () => advance(seenFrom(FAR, unseen, cut('ne', 'se')), 200).report().hash;
    expect(hash()).toBe(hash());
  });

  it('is made once for copies of a building, and again for another side', () => {
    const street = projectOf({
      buildings: [cabin('c', 0.1), cabin('d', 70.3)],
      settings: { collapseDamageScale: 0.11 },
    });
    const [first, second] = assembleTown(street).buildings;
    const eastward = bakeOf(isolate(street, first, [1, 0, 0]));
    expect(bakeOf(isolate(street, second, [1, 0, 0]))).toBe(eastward);
    expect(bakeOf(isolate(street, second, [0, 0, 1]))).not.toBe(eastward);
  });

  it('leaves rubble that a blast can throw, and that has bodies once it is near', () => {
    const simulation = advance(seenFrom(FAR, project, cut('ne', 'se')), 480);
    const before = roofOf(simulation);
    const position = [before[0] - 0.5, before[1] - 0.5, before[2]];
    simulation.schedule(actionSchema.parse({ type: 'dynamite', position }));
    expect(distance(roofOf(advance(simulation, 10)), before)).toBeGreaterThan(0.1);

    const approach = { at: 8, type: 'viewpoint', position: NEAR };
    const approached = advance(seenFrom(FAR, project, [...cut('ne', 'se'), approach]), 540);
    const loose = Object.values(approached.report().parts).filter(({ state }) => state === 'loose');
    expect(approached.takeFrame().bodies).toBe(loose.length);
  });
});
