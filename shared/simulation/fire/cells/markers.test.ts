import { describe, expect, it } from 'vitest';
import { markerSchema } from '../../../project/schema/site';
import { burnable, FireScene, STONE } from './testing/fireScene';

function sceneWith(marker: object): FireScene {
  return new FireScene({ markers: [markerSchema.parse({ id: 'm', ...marker })] });
}

/** A fire 6 m to the north of the marker. */
function sightings(marker: object, walled = false): number {
  const scene = sceneWith({ position: [1, 0, 7], ...marker });
  scene.add([1, 0.5, 1], [0.5, 1, 0.5]);
  if (walled) scene.add([1, 4, 4], [8, 8, 0.02], STONE);
  scene.ignite([1, 0.5, 1]);
  scene.run(3);
  return scene.emitted.filter(({ type }) => type === 'guard_saw_fire').length;
}

describe('markers', () => {
  it('has a guard see a fire once, unless it is behind them, too far or behind a wall', () => {
    expect(sightings({})).toBe(1);
    expect(sightings({ facing: 180 })).toBe(0);
    expect(sightings({ facing: 180, fieldOfView: 360 })).toBe(1);
    expect(sightings({ sightRange: 4 })).toBe(0);
    expect(sightings({}, true)).toBe(0);
    expect(sightings({ kind: 'player' })).toBe(0);
  });

  it('suffocates and blinds someone shut in with a fire until it is aired, but nobody outside', () => {
    const run = (x: number) => {
      const scene = sceneWith({ kind: 'player', position: [x, 0, 1.7] });
      const box = scene.addStoneBox([1, 1, 1], 2, 0.05);
      const stack = scene.add([0.5, 0.4, 0.5], [0.5, 0.6, 0.5]);
      scene.ignite([0.5, 0.4, 0.5]);
      scene.run(25);
      const [reading] = scene.fire.frame().markers;
      for (const solid of [...box, stack]) scene.remove(solid);
      scene.run(10);
      return { reading, events: scene.emitted.map(({ type }) => type) };
    };
    const [inside, outside] = [run(1.7), run(2.05)];
    expect(inside.events).toEqual(['suffocation_started', 'suffocation_ended']);
    expect(inside.reading.visibility).toBeLessThan(0.3);
    expect(outside.events).toEqual([]);
    expect(outside.reading).toMatchObject({ visibility: 1, breathability: 1 });
  });

  it('dims a line of sight through smoke, and leaves one beside it clear', () => {
    const scene = new FireScene();
    scene.add([1, 0.4, 1], [0.8, 0.8, 0.8], burnable('wood', { smokeProduction: 20 }));
    scene.ignite([1, 0.4, 1], { radius: 1, duration: 0 });
    scene.run(4);
    const { senses } = scene.fire;
    expect(senses.visibility([-4, 2, 1], [6, 2, 1])).toBeLessThan(0.6);
    expect(senses.visibility([-4, 2, 6], [6, 2, 6])).toBe(1);
  });
});
