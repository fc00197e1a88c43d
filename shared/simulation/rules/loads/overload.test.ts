import { beforeAll, describe, expect, it } from 'vitest';
import { recordsByBuilding, BuildingView } from '../../../authoring/checks/buildingView';
import { overloadedLinks } from '../../../authoring/checks/overloadedLinks';
import type { Project } from '../../../project/project';
import { buildingOf } from '../../../testing/projects';
import { loadPhysics } from '../../physics/rapier/loadPhysics';
import type { Report } from '../../run/report';
import { advance, box, destroy, link, post, reportAfter, start } from '../../testing/runs';
import { LOAD_FIELD } from '../../run/loadFrames';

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
      reportAfter(bridge(3), [destroy('east'), hurt('deck-0', amount, 0.1)], 12);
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
        5,
      );
    };
    expect(after(12_000).events).toContainEqual(
      expect.objectContaining({ part: 'post', by: 'crush' }),
    );
    expect(after(1000).parts.post.state).toBe('standing');
  });

  it('breaks a few links at a time', () => {
    const arms = Array.from({ length: 12 }, (_, i) =>
      box(`arm-${i}`, [1.1, 0.2 + 0.24 * i, 0], [2, 0.2, 0.2]),
    );
    const links = arms.map(({ id }) => link('post', id));
    const rack = buildingOf({ parts: [post('post', 0), ...arms], links, totalHealth: 1e6 });
    const ticks = breaks(reportAfter(rack, [hurt('post', 90)], 10)).map(({ tick }) => tick);
    expect(ticks).toEqual([0, 0, 0, 0, 3, 3, 3, 3, 6, 6, 6, 6]);
  });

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
