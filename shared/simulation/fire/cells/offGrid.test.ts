import { describe, expect, it } from 'vitest';
import { CHUNK_CELLS, MOST_CHUNKS } from '../fireFrame';
import { lightFence, meanSecondsToEnds } from './testing/fence';
import { FireScene, STONE } from './testing/fireScene';

describe('the grid', () => {
  it('changes the time to the next boards by less than 1.5 times, unlike a gap of 50 cm', () => {
    // prettier-ignore
    const means = meanSecondsToEnds([0, 15, 30, 45], [[0, 0], [0.1, 0], [0.06, 0.19]], [1, 2]);
    expect(Math.max(...means) / Math.min(...means)).toBeLessThan(1.5);
    const [gapped] = meanSecondsToEnds([0], [[0, 0]], [1], { pitch: 1 });
    expect(gapped / Math.min(...means)).toBeGreaterThan(1.5);
  });
});

describe('past the cap on cells', () => {
  it('fire crosses boards, runs along oil and climbs, but stone and distance stop it', () => {
    const scene = new FireScene();
    for (let i = 0; i < MOST_CHUNKS; i++) scene.ignite([1 + 4 * i, 1, -51], { duration: 10 });
    scene.run(0.1);
    const open = lightFence(scene, [0, 0]);
    const walled = lightFence(scene, [10, 0]);
    for (const x of [9.75, 10.25]) scene.add([x, 2, 0], [0.01, 4, 4], STONE);
    const apart = lightFence(scene, [20, 0], { pitch: 2 });
    const [over, under] = [2.7, 1.3].map((y) => scene.add([30, y, 0], [0.5, 0.5, 0.025]));
    scene.add([30, 2, 0], [0.5, 0.5, 0.025]);
    scene.ignite([30, 2, 0]);
    const oiled = scene.add([43, 0.5, 0], [0.025, 1, 1]);
    // prettier-ignore
    scene.act({ type: 'oil', path: [[40, 0.05, 0], [43, 0.05, 0]], litres: 8 });
    scene.ignite([40, 0.1, 0]);
    scene.run(5);

    const { chunkOrigins, activeCells } = scene.fire.frame();
    expect(activeCells).toBe(MOST_CHUNKS * CHUNK_CELLS);
    expect(chunkOrigins.every((metres, i) => i % 3 !== 2 || metres < -40)).toBe(true);
    expect([...open, over, oiled].map(({ ignitedAt }) => ignitedAt)).not.toContain(null);
    expect([...walled, ...apart, under].filter(({ ignitedAt }) => ignitedAt !== null)).toEqual([]);
  });
});
