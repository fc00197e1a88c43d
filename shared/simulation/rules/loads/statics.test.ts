import { describe, expect, it } from 'vitest';
import { recordsByBuilding } from '../../../authoring/checks/buildingView';
import { fromEuler, rotate } from '../../../geometry/quat';
import { add, distance, length, ZERO, type Vec3 } from '../../../geometry/vec3';
import { massOf } from '../../../project/derived';
import type { Project } from '../../../project/project';
import { buildingOf } from '../../../testing/projects';
import { GRAVITY } from '../../state/clock';
import { assembleTown } from '../../state/assemble';
import { generatedHouse } from '../../testing/houses';
import { box, link } from '../../testing/runs';
import { loadsAsBuilt, type Load } from './asBuilt';
import { DEFAULT_GAMEPLAY } from '../../../project/schema';
import { Statics } from './statics';

function loadOn(project: Project, a: string, b: string): Load {
  const [records] = recordsByBuilding(project);
  return loadsAsBuilt(project, records)!({ a, b, type: 'STRUCTURAL', buildingId: 'b' });
}

function expectNear(actual: Vec3, expected: Vec3, share = 1e-6): void {
  expect(distance(actual, expected)).toBeLessThanOrEqual(share * Math.max(1, length(expected)));
}

/** Parts `p0`, `p1`… in a chain, of which `p0` is grounded. */
function chain(count: number, partAt: (i: number) => [number[], number[], object?]): Project {
  const parts = Array.from({ length: count }, (_, i) => {
    const [position, size, fields] = partAt(i);
    return box(`p${i}`, position, size, { grounded: i === 0, ...fields });
  });
  return buildingOf({ parts, links: parts.slice(1).map((_, i) => link(`p${i}`, `p${i + 1}`)) });
}

const CUBE = [1, 1, 1];
const SEGMENT = [1, 0.2, 0.2];
/** Newtons: one wooden segment. */
const SEGMENT_WEIGHT = 20 * GRAVITY;

describe('the loads on a building as built', () => {
  it('gives each joint of a column the weight above it, however unequal the masses', () => {
    const masses = [1, 10, 10, 1000];
    const column = chain(4, (i) => [[0, i + 0.5, 0], CUBE, { mass: masses[i] }]);
    expectNear(loadOn(column, 'p0', 'p1').force, [0, 1020 * GRAVITY, 0]);
    expectNear(loadOn(column, 'p2', 'p3').force, [0, 1000 * GRAVITY, 0]);
    expectNear(loadOn(column, 'p3', 'p2').force, [0, -1000 * GRAVITY, 0]);
    expectNear(loadOn(column, 'p0', 'p1').moment, ZERO);
  });

  it('is exact at every height of a tower of 200 parts', () => {
    const tower = chain(200, (i) => [[0.001 * i, i + 0.5, 0], [0.3, 1, 0.3], { mass: 45 }]);
    for (const i of [0, 100, 198]) {
      const above = 199 - i;
      const { force, moment } = loadOn(tower, `p${i}`, `p${i + 1}`);
      expectNear(force, [0, above * 45 * GRAVITY, 0]);
      expectNear(moment, [0, 0, (45 * GRAVITY * 0.001 * above * above) / 2], 1e-4);
    }
  });

  it.each([0, 37, 90])('gives a cantilever turned by %d° the moment wL²/2', (yaw) => {
    const turn = fromEuler([0, yaw, 0]);
    const arm = chain(4, (i) => [[...rotate(turn, [i, 2, 0])], SEGMENT, { rotation: [0, yaw, 0] }]);
    const { force, moment, utilisation } = loadOn(arm, 'p0', 'p1');
    expectNear(force, [0, 3 * SEGMENT_WEIGHT, 0]);
    expectNear(moment, rotate(turn, [0, 0, 4.5 * SEGMENT_WEIGHT]));
    expect(utilisation).toBeCloseTo((4.5 * SEGMENT_WEIGHT) / (0.008 / 6) / 2e6, 6);
  });

  it('gives a beam held at both ends the moment wL²/12', () => {
    const beam = chain(42, (i) => [[i, 2, 0], SEGMENT, { grounded: i % 41 === 0 }]);
    const { force, moment } = loadOn(beam, 'p0', 'p1');
    expectNear(force, [0, 20 * SEGMENT_WEIGHT, 0]);
    expectNear(moment, [0, 0, (SEGMENT_WEIGHT * 1600) / 12], 0.025);
  });

  it('finds a joist stronger on edge than laid flat', () => {
    const used = (size: number[]): number =>
      loadOn(
        chain(2, (i) => [[i, 2, 0], size]),
        'p0',
        'p1',
      ).utilisation;
    expect(used([1, 0.1, 0.3]) / used([1, 0.3, 0.1])).toBeCloseTo(3, 6);
  });

  it('takes the moment across a gap about its middle, whether or not the parts face each other', () => {
    for (const rise of [0, 1]) {
      const pair = chain(2, (i) => [[2 * i, 2 + rise * i, 0], SEGMENT]);
      expectNear(loadOn(pair, 'p0', 'p1').moment, [0, 0, SEGMENT_WEIGHT]);
    }
  });

  it("hangs a wedge's weight from its true centre of mass", () => {
    const pair = chain(2, (i) => [
      [0, i + 0.5, 0],
      CUBE,
      i === 1 ? { shape: 'wedge', mass: 60 } : {},
    ]);
    expectNear(loadOn(pair, 'p0', 'p1').moment, [0, 0, -10 * GRAVITY]);
  });

  it('shares a load by stiffness, and passes none of it through a WEAK link', () => {
    const share = (type: string): number => {
      const parts = [
        box('left', [-1, 2, 0], CUBE, { grounded: true }),
        box('right', [1, 2, 0], CUBE, { grounded: true }),
        box('block', [0, 2, 0], CUBE),
      ];
      const project = buildingOf({
        parts,
        links: [link('left', 'block'), link('right', 'block', type)],
      });
      return loadOn(project, 'right', 'block').force[1] / (500 * GRAVITY);
    };
    expect(share('STRUCTURAL')).toBeCloseTo(0.5, 6);
    expect(share('SURFACE')).toBeGreaterThan(0.01);
    expect(share('SURFACE')).toBeLessThan(0.2);
    expect(share('WEAK')).toBeCloseTo(0, 12);
  });

  it("adds a fitting's weight and leverage to the frame that it hangs on", () => {
    const parts = [0, 1, 2].map((i) => box(`p${i}`, [i, 2, 0], SEGMENT, { grounded: i === 0 }));
    const project = buildingOf({ parts, links: [link('p0', 'p1'), link('p1', 'p2', 'WEAK')] });
    expectNear(loadOn(project, 'p1', 'p2').force, [0, SEGMENT_WEIGHT, 0]);
    expectNear(loadOn(project, 'p0', 'p1').moment, [0, 0, 2 * SEGMENT_WEIGHT]);
  });

  it('strengthens a link to twice its load only when it needs that', () => {
    const arm = chain(12, (i) => [[i, 2, 0], SEGMENT]);
    expect(loadOn(arm, 'p0', 'p1').utilisation).toBeCloseTo(0.5, 9);
    expect(loadOn(arm, 'p0', 'p1').reinforcement).toBeGreaterThan(2);
    expect(loadOn(arm, 'p10', 'p11').reinforcement).toBe(1);
  });

  it('gives no answer, rather than a wrong one, when sizes are too far apart', () => {
    const parts = [
      box('pin', [4999, 0.0005, 0], [0.001, 0.001, 0.001], { grounded: true }),
      box('spire', [4999, 5000, 0], [100, 9999, 100], { mass: 1e9 }),
      box('speck', [0, 5, 0], [0.001, 0.001, 0.001], { rotation: [10, 20, 30] }),
      box('block', [0, 5, 0], CUBE),
    ];
    const links = [link('pin', 'spire', 'SURFACE'), link('spire', 'speck'), link('speck', 'block')];
    const project = buildingOf({ parts, links });
    expect(loadsAsBuilt(project, recordsByBuilding(project)[0])).toBeNull();
  });

  it('puts no load on parts that have no way to the ground', () => {
    const floating = chain(2, (i) => [[i, 2, 0], SEGMENT, { grounded: false }]);
    expectNear(loadOn(floating, 'p0', 'p1').force, ZERO);
  });
});

describe('a re-solve', () => {
  it('balances every part after each loss, and agrees with a solve of what is left', () => {
    const house = generatedHouse({ width: 6, depth: 4 });
    const [building] = assembleTown(house).buildings;
    const statics = Statics.of(building, DEFAULT_GAMEPLAY)!;
    const lost = building.parts.filter((part, i) => part.role !== 'fitting' && i % 9 === 0);
    for (const part of lost) {
      part.state = 'destroyed';
      statics.update();
    }
    const gone = new Set(lost.map(({ id }) => id));
    const remains = { ...house, parts: new Map([...house.parts].filter(([id]) => !gone.has(id))) };
    const fresh = Statics.of(assembleTown(remains).buildings[0], DEFAULT_GAMEPLAY)!;
    const updated = statics.loads.filter(({ link }) => link.a.standing && link.b.standing);
    expect(updated).toHaveLength(fresh.loads.length);
    updated.forEach((load, i) => {
      expectNear(load.force, fresh.loads[i].force, 1e-3);
      expectNear(load.moment, fresh.loads[i].moment, 1e-3);
    });

    let [reaction, weight] = [ZERO, 0];
    for (const part of building.parts) {
      const held = updated.filter(
        ({ link, stress }) => stress > 0 && (link.a === part || link.b === part),
      );
      if (part.authored.grounded || held.length === 0) continue;
      weight += massOf(house, part.authored) * GRAVITY;
      for (const { link, force } of held)
        reaction = add(reaction, link.b === part ? force : [-force[0], -force[1], -force[2]]);
    }
    expect(weight).toBeGreaterThan(1000);
    expectNear(reaction, [0, weight, 0]);
  });
});
