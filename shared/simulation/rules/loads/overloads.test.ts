import { beforeAll, describe, expect, it } from 'vitest';
import { recordsByBuilding, BuildingView } from '../../../authoring/checks/buildingView';
import { overloadedLinks } from '../../../authoring/checks/overloadedLinks';
import type { Project } from '../../../project/project';
import { buildingOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import type { Report } from '../../run/report';
import { advance, box, destroy, link, post, reportAfter, start } from '../../testing/runs';
import { LOAD_FIELD } from '../../run/loadFrames';
import { loadsAsBuilt } from './asBuilt';

beforeAll(loadPhysics);

const hurt = (part: string, amount: number, at = 0) => ({ at, type: 'damage', part, amount });

/** Beams end to end, resting on a post at each end. */
function bridge(beams: number, supportModel = 'loads'): Project {
  const deck = Array.from({ length: beams }, (_, i) =>
    box(`deck-${i}`, [i + 0.5, 3.1, 0], [1, 0.2, 0.2], { health: 1000 }),
  );
  const ids = ['west', ...deck.map(({ id }) => id), 'east'];
  const parts = [post('west', 0.1), post('east', beams - 0.1), ...deck];
  const links = ids.slice(1).map((id, i) => link(ids[i], id));
  return buildingOf({ parts, links, totalHealth: 1000 }, { settings: { supportModel } });
}

function breaks(report: Report) {
  return report.events
    .filter((event) => event.type === 'link_broken')
    .filter((event) => event.utilisation);
}

describe('overload', () => {
  it('snaps a long overhang, and leaves a short one, or any under the links model', () => {
    const stateAfter = (project: Project): string =>
      reportAfter(project, [destroy('east')], 10).parts['deck-1'].state;
    expect(stateAfter(bridge(8))).toBe('loose');
    expect(stateAfter(bridge(3))).toBe('standing');
    expect(stateAfter(bridge(8, 'links'))).toBe('standing');
  });

  it('blames a break on the loss that loaded the link, and the fall on the break', () => {
    const report = reportAfter(bridge(8), [destroy('east'), hurt('deck-4', 1)], 10);
    const [broken] = breaks(report);
    expect(broken.utilisation).toBeGreaterThan(1);
    expect(report.events[broken.cause!]).toMatchObject({ type: 'part_destroyed', part: 'east' });
    const fall = report.events.find(
      (event) => event.type === 'part_collapsed' && event.part === 'deck-5',
    );
    expect(report.events[fall!.cause!].type).toBe('link_broken');
  });

  it('weakens a link with the health of its parts, and then blames the blow', () => {
    const after = (amount: number): Report =>
      reportAfter(bridge(3), [destroy('east'), hurt('deck-0', amount, 0.1)], 15);
    expect(breaks(after(300))).toEqual([]);
    const report = after(900);
    expect(report.events[breaks(report)[0].cause!]).toMatchObject({ action: { part: 'deck-0' } });
  });

  it('crushes a weakened post that carries a great weight, but not one that carries little', () => {
    const after = (mass: number): Report => {
      const parts = [post('post', 0), box('tank', [0, 3.5, 0], [1, 1, 1], { mass, health: 1000 })];
      return reportAfter(
        buildingOf({ parts, links: [link('post', 'tank')] }),
        [hurt('post', 80)],
        10,
      );
    };
    expect(after(12_000).events).toContainEqual(
      expect.objectContaining({ part: 'post', by: 'crush' }),
    );
    expect(after(1000).parts.post.state).toBe('standing');
  });

  it.each([1, 12, 400])(
    'breaks each of %d links the same number of ticks after its overload',
    (count) => {
      const arms = Array.from({ length: count }, (_, i) =>
        box(`arm-${i}`, [1.1, 0.2 + 0.24 * i, 0], [2 + i / count / 10, 0.2, 0.2]),
      );
      const mast = box('post', [0, 0.12 * count + 0.2, 0], [0.2, 0.24 * count + 0.4, 0.2], {
        grounded: true,
      });
      const links = arms.map(({ id }) => link('post', id));
      const ticksWith = (gameplay: object) => {
        const rack = buildingOf(
          { parts: [mast, ...arms], links, totalHealth: 1e6 },
          { settings: { gameplay } },
        );
        return breaks(reportAfter(rack, [hurt('post', 90, 0.05)], 14)).map(({ tick }) => tick);
      };
      expect(ticksWith({})).toEqual(arms.map(() => 3 + 6));
      expect(ticksWith({ breakDelay: 10 })).toEqual(arms.map(() => 3 + 10));
    },
  );

  it('lets a structure that is overloaded as built stand a scratch, and warns of it', () => {
    const warnings = (project: Project): string[] =>
      overloadedLinks(new BuildingView(project, recordsByBuilding(project)[0])).map(
        ({ code }) => code,
      );
    expect(breaks(reportAfter(bridge(30), [hurt('west', 10)], 30))).toEqual([]);
    expect(warnings(bridge(30))).toContain('overloaded-as-built');
    expect(warnings(bridge(4))).toEqual([]);
    expect(warnings(bridge(30, 'links'))).toEqual([]);
  });
});

describe('what presses on a building', () => {
  /** A shelf that juts 2 m from a post, and breaks under about 140 kg at its tip. */
  function shelfWith(parts: object[], shelf: object = {}, fields: object = {}): Report {
    const arm = box('shelf', [1.1, 2, 0], [2, 0.2, 0.2], { health: 1e6, ...shelf });
    const building = { parts: [post('post', 0), arm, ...parts], links: [link('post', 'shelf')] };
    return reportAfter(buildingOf({ ...building, totalHealth: 1000 }, fields), [], 90);
  }
  const block = (mass: number, drop = 0) =>
    box('block', [1.9, 2.2 + drop, 0], [0.2, 0.2, 0.2], { mass, health: 1e6 });

  it('is a load if it lies on it', () => {
    expect(shelfWith([block(300)]).parts.shelf.state).toBe('loose');
    expect(shelfWith([block(60)]).parts.shelf.state).toBe('standing');
  });

  it('is a greater load for a moment if it lands on it', () => {
    expect(shelfWith([block(60, 1.5)]).parts.shelf.state).toBe('loose');
    const harmless = { settings: { impactDamageScale: 0 } };
    expect(shelfWith([block(30, 1.5)], {}, harmless).parts.shelf.state).toBe('standing');
  });

  it('is a load if it hangs from it', () => {
    const joints = [
      {
        id: 'rope',
        type: 'distance',
        a: 'block',
        b: 'shelf',
        anchorB: [1.9, 1.9, 0],
        forceThreshold: 1e6,
      },
    ];
    expect(shelfWith([block(300, -1)], {}, { joints }).parts.shelf.fellAt).not.toBeNull();
    expect(shelfWith([block(60, -1)], {}, { joints }).parts.shelf.state).toBe('standing');
  });

  it('is a load if a part holds it', () => {
    const weightWith = (contents?: object) => {
      const parts = [post('post', 0), box('tank', [0, 3.5, 0], [1, 1, 1], { mass: 100, contents })];
      const project = buildingOf({ parts, links: [link('post', 'tank')] });
      const [records] = recordsByBuilding(project);
      return Math.abs(loadsAsBuilt(project, records)!(records.links[0].link).force[1]) / 9.8;
    };
    expect(weightWith()).toBeCloseTo(100);
    expect(weightWith({ liquid: 'water', litres: 500 })).toBeCloseTo(600);
    expect(weightWith({ liquid: 'oil', litres: 500 })).toBeCloseTo(550);
  });
});

describe('frames', () => {
  it('carry loads only when they have changed', () => {
    const simulation = start(bridge(3), [destroy('east', 0.5)]);
    expect(advance(simulation, 30).takeFrame().loads).toEqual([]);
    const [{ links }] = advance(simulation, 1).takeFrame().loads;
    expect(links[LOAD_FIELD.utilisation]).toBeGreaterThan(0.1);
    expect(advance(simulation, 30).takeFrame().loads).toEqual([]);
    simulation.dispose();
  });
});

describe("a run's hash", () => {
  it("ignores an action's unknown fields, but not its known ones", () => {
    const hashOf = (fields: object): string =>
      reportAfter(bridge(3), [{ at: 0, type: 'wind', velocity: [1, 0, 0], ...fields }]).hash;
    expect(hashOf({ note: 'a breeze' })).toBe(hashOf({}));
    expect(hashOf({ velocity: [2, 0, 0] })).not.toBe(hashOf({}));
  });
});
