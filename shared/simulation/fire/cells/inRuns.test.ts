import { beforeAll, describe, expect, it } from 'vitest';
import { buildingOf } from '../../../testing/projects';
import { tickAt } from '../../state/clock';
import { loadPhysics } from '../../physics/rapier/bodies/loadPhysics';
import { box, destroy, reportAfter } from '../../testing/runs';

beforeAll(loadPhysics);

const fixed = { grounded: true };

describe('fire in a whole run', () => {
  it('lets a blast that a fresh beam survives destroy a half-burnt one', () => {
    const project = buildingOf({ parts: [box('beam', [0, 1, 0], [2, 0.05, 0.05], fixed)] });
    const blast = { at: 10, type: 'dynamite', position: [0, 1, 2] };
    const beamAfter = (...actions: object[]) =>
      reportAfter(project, actions, tickAt(10.1)).parts.beam;
    const torch = { type: 'ignite', position: [0, 1, 0] };
    expect(beamAfter(torch).health).toBeCloseTo(50, -1);
    expect(beamAfter(blast).state).toBe('standing');
    expect(beamAfter(torch, blast).state).toBe('destroyed');
  });

  it('spills the oil of a broken barrel, which carries fire to a fence', () => {
    const run = (litres: number, ...actions: object[]) => {
      const contents = { liquid: 'oil', litres };
      const parts = [
        box('barrel', [0, 0.45, 0], [0.6, 0.9, 0.6], { ...fixed, material: 'metal', contents }),
        box('fence', [1.2, 0.5, 0], [0.025, 1, 1], fixed),
      ];
      const torch = { at: 1, type: 'ignite', position: [-0.9, 0.1, 0], duration: 0.5 };
      return reportAfter(buildingOf({ parts }), [...actions, torch], tickAt(8));
    };
    const broken = run(20, destroy('barrel'));
    expect(broken.events.filter(({ type }) => type === 'contents_spilled')).toHaveLength(1);
    expect(broken.parts.fence.ignitedAt).not.toBeNull();
    expect(run(20).parts.fence.ignitedAt).toBeNull();
    expect(run(0, destroy('barrel')).parts.fence.ignitedAt).toBeNull();
  });

  it('puts out a burning crate with the water of a broken barrel', () => {
    const contents = { liquid: 'water', litres: 120 };
    const parts = [
      box('barrel', [0, 0.45, 0], [0.6, 0.9, 0.6], { ...fixed, material: 'metal', contents }),
      box('crate', [0.8, 0.25, 0], [0.05, 0.5, 0.5], fixed),
    ];
    const torch = { type: 'ignite', position: [0.8, 0.2, 0], duration: 0.5 };
    const fuelAfter = (...actions: object[]) =>
      reportAfter(buildingOf({ parts }), [torch, ...actions], tickAt(10)).parts.crate.fuel;
    expect(fuelAfter(destroy('barrel', 1))).toBeGreaterThan(0.9);
    expect(fuelAfter()).toBeLessThan(0.7);
  });

  it('has a guard see fire through glass but not through stone, and names its cause', () => {
    const eventsWith = (material: string) => {
      const parts = [
        box('post', [0, 0.5, 0], [0.3, 1, 0.3], fixed),
        box('screen', [0, 4, 2], [8, 8, 0.05], { ...fixed, material }),
      ];
      const project = buildingOf({ parts }, { markers: [{ id: 'guard', position: [0, 0, 5] }] });
      return reportAfter(project, [{ type: 'ignite', position: [0, 0.5, 0] }], tickAt(3)).events;
    };
    const seen = (material: string) =>
      eventsWith(material).filter(({ type }) => type === 'guard_saw_fire');
    expect(seen('glass')).toMatchObject([{ marker: 'guard', cause: expect.any(Number) as number }]);
    expect(seen('stone')).toEqual([]);
  });
});
