import { beforeAll, describe, expect, it } from 'vitest';
import { distance, dot, length, subtract } from '../../../../geometry/vec3';
import type { Project } from '../../../../project/project';
import { buildingOf, projectOf } from '../../../../testing/projects';
import { loadPhysics } from '../../../physics/rapier/loadPhysics';
import {
  fragile,
  generatedHouse,
  postAndBeam,
  roofTravel,
  SIDES,
  sticksAlong,
} from '../../../testing/houses';
import { advance, box, destroy, reportAfter, start } from '../../../testing/runs';

beforeAll(loadPhysics);

const HOUSE = fragile(postAndBeam(2, 1, 2));

describe('a compromised building', () => {
  it.each([
    ['narrow', 'west', () => generatedHouse({ width: 3, depth: 4, porch: false })],
    ['long', 'east', () => postAndBeam(5, 1, 1)],
    ['long', 'north', () => postAndBeam(5, 1, 1)],
    ['tall', 'south', () => postAndBeam(1, 1, 4)],
  ])('that is %s folds to the %s when blown up on that side', (_, side, build) => {
    const house = fragile(build());
    const report = reportAfter(house, sticksAlong(house, SIDES[side]), 240);
    const travel = roofTravel(house, report);
    expect(dot(travel, SIDES[side])).toBeGreaterThan(1);
    expect(travel[1]).toBeLessThan(-2);
    expect(Object.values(report.buildings)[0].collapsedAt).not.toBeNull();
  });

  it('does not leave an upper storey whole where it lands', () => {
    const house = postAndBeam(3, 2, 2);
    const sticks = sticksAlong(house, SIDES.east, 2).map((stick, i) => ({ ...stick, at: i / 2 }));
    expect(roofTravel(house, reportAfter(house, sticks, 300))[1]).toBeLessThan(-4);
  });

  it('does not lean under the links model', () => {
    const house: Project = { ...HOUSE, settings: { ...HOUSE.settings, supportModel: 'links' } };
    const report = reportAfter(house, [destroy('post-0-2-0'), destroy('post-0-2-1')], 40);
    expect(Math.abs(roofTravel(house, report)[0])).toBeLessThan(0.1);
  });

  it('leans and sags as one body, and is let go without a jump', () => {
    const simulation = start(HOUSE, sticksAlong(HOUSE, SIDES.east));
    const roofAfter = (ticks: number) => {
      const { parts } = advance(simulation, ticks).report();
      return { rear: parts['roof-1-0-0'], front: parts['roof-1-1-0'] };
    };
    const { rear, front } = roofAfter(60);
    expect(front.position[0] - 1.5).toBeGreaterThan(0.5);
    expect(rear.position[1] - front.position[1]).toBeGreaterThan(0.2);
    expect(distance(rear.position, front.position)).toBeCloseTo(3, 6);

    const path = Array.from({ length: 24 }, () => roofAfter(1).front);
    expect([path[0].state, path[23].state]).toEqual(['standing', 'loose']);
    const steps = path.slice(1).map(({ position }, i) => subtract(position, path[i].position));
    steps.slice(1).forEach((step, i) => expect(distance(step, steps[i])).toBeLessThan(0.02));
    simulation.dispose();
  });

  it('loses its supports from the damaged side back', () => {
    const house = fragile(postAndBeam(4, 1, 1));
    const { parts } = reportAfter(house, [destroy('post-0-4-0'), destroy('post-0-4-1')], 90);
    const [near, middle] = ['post-0-3-0', 'post-0-2-0'].map((id) => parts[id].destroyedAt!);
    expect(near).toBeGreaterThan(0);
    expect(middle).toBeGreaterThan(near);
    expect(parts['post-0-0-0'].fellAt).toBeGreaterThan(middle);
  });

  it('goes over the way that it is narrowest when the damage has no side', () => {
    const house = fragile(postAndBeam(4, 2, 1));
    const travel = roofTravel(house, reportAfter(house, [destroy('post-0-2-1')], 200));
    expect(Math.abs(travel[2])).toBeGreaterThan(1);
    expect(travel[1]).toBeLessThan(-2);
  });

  it('comes down even if every part is grounded', () => {
    const parts = [0, 1, 2].map((i) =>
      box(`wall-${i}`, [i, 1.5, 0], [1, 3, 0.2], { grounded: true }),
    );
    const links = [0, 1].map((i) => ({ a: `wall-${i}`, b: `wall-${i + 1}`, type: 'SURFACE' }));
    const report = reportAfter(fragile(buildingOf({ parts, links })), [destroy('wall-2')], 180);
    expect(report.buildings.b.collapsedAt).not.toBeNull();
  });

  it('does not lean through the building next door', () => {
    const bank = box('bank', [4.4, 5, 0], [2, 10, 8], {
      grounded: true,
      health: 1e6,
      integrityCost: 1,
    });
    const wing = box('wing', [4.4, 5, 5], [2, 10, 2], { grounded: true });
    const next = projectOf({
      buildings: [
        { id: 'next', parts: [bank, wing], links: [{ a: 'bank', b: 'wing', type: 'STRUCTURAL' }] },
      ],
    });
    const street: Project = {
      ...HOUSE,
      buildings: new Map([...HOUSE.buildings, ...next.buildings]),
      parts: new Map([...HOUSE.parts, ...next.parts]),
      links: new Map([...HOUSE.links, ...next.links]),
    };
    const report = reportAfter(street, [destroy('post-0-2-0'), destroy('post-0-2-1')], 180);
    expect(report.parts['beam-z-1-2-0'].position[0]).toBeLessThan(3.6);
    expect(length(roofTravel(street, report))).toBeGreaterThan(2);
  });
});
