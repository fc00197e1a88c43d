import { beforeAll, describe, expect, it } from 'vitest';
import { distance, type Vec3 } from '../../../geometry/vec3';
import type { Project } from '../../../project/project';
import { actionSchema } from '../../../project/schema';
import { buildingOf, projectOf } from '../../../testing/projects';
import { heightsOf } from '../debris/testing/fragmentValues';
import { loadPhysics } from '../rapier/loadPhysics';
import { Simulation } from '../../run/simulation';
import { assembleTown } from '../../state/assemble';
import { advance, box, destroy } from '../../testing/runs';
import { bakeOf } from './bake';
import { isolate } from './isolate';
import { cabin } from './testing/cabin';

beforeAll(loadPhysics);

const NEAR: Vec3 = [0, 2, 10];
const FAR: Vec3 = [0, 2, 100];
const NO_DEBRIS = { materials: { wood: { debris: null } } };

function seenFrom(viewpoint: Vec3, project: Project, actions: object[]): Simulation {
  const parsed = actions.map((action) => actionSchema.parse(action));
  return new Simulation(project, { seed: 1, viewpoint, actions: parsed });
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
    return heightsOf(
      advance(seenFrom(viewpoint, project, [destroy('a')]), 150).takeFrame().fragments,
    );
  };
  const [near, far] = [debrisWith(NEAR, 30), debrisWith(FAR, 90)];
  expect([near.length, far.length]).toEqual([30, 30]);
  expect(Math.max(...far)).toBeLessThan(0.2);
  expect(Math.max(...near)).toBeGreaterThan(0.3);
});

it('a far landing does no damage, until a viewpoint action brings it near', () => {
  const healthAfter = (actions: object[]) =>
    advance(seenFrom(FAR, buildingOf({ parts: [crate(6)] }), actions), 90).report().parts.a.health;
  expect(healthAfter([])).toBe(100);
  expect(healthAfter([{ at: 0.2, type: 'viewpoint', position: NEAR }])).toBeLessThan(95);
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
    let rehearsals = 0;
    const rehearse = (stage: Project) => {
      rehearsals++;
      return new Simulation(stage, { seed: 1 });
    };
    bakeOf(isolate(street, first, [1, 0, 0]), rehearse);
    bakeOf(isolate(street, second, [1, 0, 0]), rehearse);
    expect(rehearsals).toBe(1);
    bakeOf(isolate(street, second, [0, 0, 1]), rehearse);
    expect(rehearsals).toBe(2);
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
