import { beforeAll, describe, expect, it } from 'vitest';
import { generateHouse } from '../../../authoring/generators/generateHouse';
import { generateTower } from '../../../authoring/generators/generateTower';
import { distance, dot } from '../../../geometry/vec3';
import { Draft } from '../../../project/edit';
import { emptyProject, type Project } from '../../../project/project';
import { buildingOf, projectOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import { auditEnergy } from '../../testing/energy';
import {
  cutAlong,
  fragile,
  generatedHouse,
  postAndBeam,
  roofTravel,
  SIDES,
  sticksAlong,
  tuned,
} from '../../testing/houses';
import { advance, box, destroy, reportAfter, start } from '../../testing/runs';

beforeAll(loadPhysics);

const HOUSE = fragile(postAndBeam(2, 1, 2));

function beside(project: Project, parts: object[]): Project {
  const next = projectOf({ buildings: [{ id: 'next', parts }] });
  return {
    ...project,
    buildings: project.buildings.merge(next.buildings),
    parts: project.parts.merge(next.parts),
  };
}

describe('a compromised building', () => {
  it.each([
    ['narrow', 'west', () => generatedHouse({ width: 3, depth: 4, porch: false })],
    ['long', 'north', () => postAndBeam(5, 1, 1)],
    ['tall', 'south', () => postAndBeam(1, 1, 4)],
  ])('that is %s comes down to the %s when blown up on that side', (_, side, build) => {
    const house = fragile(build());
    const report = reportAfter(house, sticksAlong(house, SIDES[side]), 300);
    const travel = roofTravel(house, report);
    expect(dot(travel, SIDES[side])).toBeGreaterThan(1);
    expect(travel[1]).toBeLessThan(-2);
    expect(Object.values(report.buildings)[0].collapsedAt).not.toBeNull();
  });

  it('comes down with no bias, and goes farther with more', () => {
    const [none, most] = [0, 0.5].map((collapseBias) => {
      const house = tuned(fragile(postAndBeam(4, 2, 1)), { collapseBias });
      return roofTravel(house, reportAfter(house, cutAlong(house, SIDES.east), 420));
    });
    expect(none[1]).toBeLessThan(-2.3);
    expect(most[0]).toBeGreaterThan(none[0] + 0.5);
  });

  it('does not leave an upper storey whole where it lands', () => {
    const house = postAndBeam(3, 2, 2);
    const sticks = sticksAlong(house, SIDES.east, 2).map((stick, i) => ({ ...stick, at: i / 2 }));
    expect(roofTravel(house, reportAfter(house, sticks, 400))[1]).toBeLessThan(-4.5);
  });

  it('does not lean under the links model', () => {
    const house: Project = { ...HOUSE, settings: { ...HOUSE.settings, supportModel: 'links' } };
    const report = reportAfter(house, cutAlong(house, SIDES.east), 40);
    expect(Math.abs(roofTravel(house, report)[0])).toBeLessThan(0.1);
  });

  it('sags over the gap before the rest follows, and sooner if its links are weak', () => {
    const house = fragile(postAndBeam(4, 1, 1));
    const dropsWith = (structuralStrength: number, ticks: number) => {
      const gameplay = { ...house.settings.gameplay, structuralStrength };
      const project = { ...house, settings: { ...house.settings, gameplay } };
      const { parts } = reportAfter(project, cutAlong(house, SIDES.east), ticks);
      return ['roof-0-3-0', 'roof-0-0-0'].map((id) => 2.925 - parts[id].position[1]);
    };
    const [front, rear] = dropsWith(1, 40);
    expect(front).toBeGreaterThan(0.3);
    expect(rear).toBeLessThan(0.7 * front);
    // Any later, and the strong frame has stalled for long enough to be undercut.
    expect(dropsWith(20, 18)[0]).toBeLessThan(dropsWith(1, 18)[0] / 2);
  });

  it('loses its supports from the damaged side back', () => {
    const house = fragile(postAndBeam(4, 1, 1));
    const { parts } = reportAfter(house, cutAlong(house, SIDES.east), 400);
    const [near, far] = ['post-0-3-0', 'post-0-0-0'].map(
      (id) => parts[id].fellAt ?? parts[id].destroyedAt!,
    );
    expect(near).toBeGreaterThan(0);
    expect(far).toBeGreaterThan(near);
  });

  it('goes over the way that it is narrowest when the damage has no side', () => {
    function travelOf(baysX: number, baysZ: number): number[] {
      const house = tuned(postAndBeam(baysX, baysZ, 2), { compromiseThreshold: 0.99 });
      const middle = destroy(`post-0-${baysX / 2}-${baysZ / 2}`);
      return roofTravel(house, reportAfter(house, [middle], 360)).map(Math.abs);
    }
    const [long, deep] = [travelOf(4, 2), travelOf(2, 4)];
    expect(long[2]).toBeGreaterThan(2 * long[0]);
    expect(deep[0]).toBeGreaterThan(2 * deep[2]);
    expect(Math.min(long[1], deep[1])).toBeGreaterThan(4);
  });

  it('comes down even if every part is grounded', () => {
    const parts = [0, 1, 2].map((i) =>
      box(`wall-${i}`, [i, 1.5, 0], [1, 3, 0.2], { grounded: true }),
    );
    const links = [0, 1].map((i) => ({ a: `wall-${i}`, b: `wall-${i + 1}`, type: 'SURFACE' }));
    const report = reportAfter(fragile(buildingOf({ parts, links })), [destroy('wall-2')], 180);
    expect(report.buildings.b.collapsedAt).not.toBeNull();
  });

  it('is stopped by something solid in its way', () => {
    const bank = box('bank', [4.4, 5, 0], [2, 10, 12], { grounded: true, health: 1e6 });
    const reachOf = (project: Project) => {
      const simulation = start(project, cutAlong(HOUSE, SIDES.east));
      const parts = simulation.view.town.parts.filter(({ id }) => id !== 'bank');
      let reach = 0;
      while (advance(simulation, 1).tick < 420)
        reach = Math.max(reach, ...parts.map(({ position }) => position[0]));
      expect(roofTravel(project, simulation.report())[1]).toBeLessThan(-3);
      simulation.dispose();
      return reach;
    };
    expect(reachOf(beside(HOUSE, [bank]))).toBeLessThan(3.45);
    expect(reachOf(HOUSE)).toBeGreaterThan(6);
  });

  it('gains no energy, and its heap stays at rest; the audit sees a heap that is kicked', () => {
    const sticks = sticksAlong(HOUSE, SIDES.east);
    const audit = auditEnergy(HOUSE, sticks, 14);
    expect(audit.gain).toBeLessThan(0.15);
    expect(audit.restedAt).toBeLessThan(11);
    expect(audit.stirred).toBeLessThan(0.05);
    const kicked = auditEnergy(HOUSE, sticks, 14, ({ log, scene, changes }) => {
      if (log.tick !== 750) return;
      for (const part of scene.movable) {
        changes.push({ type: 'push', part, impulse: [0, 4 * part.mass, 0], point: part.position });
      }
    });
    expect(kicked.gain).toBeGreaterThan(0.3);
    expect(kicked.stirred).toBeGreaterThan(0.5);
  });
});

describe("the generator's water tower", () => {
  /** With a house `gap` metres east of it. */
  function yard(gap: number) {
    const draft = new Draft(emptyProject());
    let count = 0;
    const newId = (stem: string) => `${stem}-${count++}`;
    generateTower(draft, {}, newId);
    const alone = draft.project;
    const options = {
      centre: [1.85 + gap + 3, 0],
      width: 6,
      depth: 5,
      storeys: 1,
      porch: false,
    } as const;
    const house = generateHouse(draft, options, newId);
    return { project: draft.project, house, fell: (side: string) => cutAlong(alone, SIDES[side]) };
  }

  it('topples whole', () => {
    const { project, fell } = yard(40);
    const simulation = start(project, fell('east'));
    const { parts } = simulation.view.town;
    const tank = parts.find(({ id }) => id.startsWith('tank'))!;
    const leg = parts.find(({ authored, position }) => authored.grounded && position[0] < 0)!;
    const asBuilt = distance(tank.position, leg.position);
    while (tank.position[0] < 3.5 && simulation.tick < 180) simulation.step();
    expect(tank.position[1]).toBeGreaterThan(4);
    expect(distance(tank.position, leg.position)).toBeGreaterThan(0.9 * asBuilt);
    simulation.dispose();
  });

  it.each([
    ['is tall', 15, 0],
    ['loses its second leg half a second after the first', 9, 0.5],
  ])('topples though links are overloaded first, if it %s', (_, height, delay) => {
    const draft = new Draft(emptyProject());
    let count = 0;
    generateTower(draft, { height }, (stem) => `${stem}-${count++}`);
    const cuts = cutAlong(draft.project, SIDES.east).map((cut, i) => ({ ...cut, at: i * delay }));
    const { parts, events } = reportAfter(
      tuned(draft.project, { compromiseThreshold: 0.2 }),
      cuts,
      270,
    );
    const types = events.map((event) => ('utilisation' in event ? 'overload' : event.type));
    expect(types.slice(0, types.indexOf('structure_compromised'))).toContain('overload');
    const [, tank] = Object.entries(parts).find(([id]) => id.startsWith('tank'))!;
    expect(tank.position[0]).toBeGreaterThan(0.6 * height);
    const broken = events.flatMap((event) =>
      event.type === 'link_broken' ? `${event.a} ${event.b}` : [],
    );
    expect(broken).toEqual([...new Set(broken)]);
  });

  it.each([1, 2, 3.5, 5])('wrecks a house %d m away that it is felled on', (gap) => {
    const { project, house, fell } = yard(gap);
    expect(reportAfter(project, fell('east'), 240).buildings[house].integrity).toBeLessThan(0.6);
  });

  it('spares the house by falling the other way', () => {
    const { project, house, fell } = yard(3.5);
    expect(reportAfter(project, fell('west'), 240).buildings[house].integrity).toBeGreaterThan(
      0.95,
    );
  });
});
