import { describe, expect, it } from 'vitest';
import { SLICE_FIELD, SLICE_STRIDE, type FireSlice } from '../../../../shared/simulation';
import { FireScene } from '../../../../shared/simulation/fire/cells/testing/fireScene';
import { recordedSlice } from './recordedSlice';

function temperatures({ values }: FireSlice): Float32Array {
  return values.filter((_, i) => i % SLICE_STRIDE === SLICE_FIELD.temperature);
}

describe('a slice from a recorded frame', () => {
  it.each([0, 1, 2] as const)('has the temperatures of the live one across axis %i', (axis) => {
    const scene = new FireScene({ wind: [1, 0, -2] });
    scene.ignite([-3, 1, 5]);
    scene.run(1);
    const plane = { axis, centre: [-3, 1, 5] } as const;
    const live = temperatures(scene.fire.slice(plane, 0));
    const recorded = temperatures(recordedSlice({ fire: scene.fire.frame(), tick: 0 }, plane));
    expect(Math.max(...live)).toBeGreaterThan(150);
    expect(Math.max(...live.map((degrees, i) => Math.abs(degrees - recorded[i])))).toBeLessThan(4);
  });
});
