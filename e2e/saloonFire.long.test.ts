import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, it } from 'vitest';
import { readProject } from '../shared/project/file/open/readProject';
import { loadPhysics, secondsAt, TICKS_PER_SECOND } from '../shared/simulation';
import { advance, start } from '../shared/simulation/testing/runs';

const SALOON = new URL('../sample-projects/saloon.matchwood.json', import.meta.url);

beforeAll(loadPhysics);

function secondsToCollapse(position: number[]): number {
  const { project } = readProject(readFileSync(SALOON, 'utf8'));
  const simulation = start(project!, [{ type: 'ignite', position }]);
  let collapsed = false;
  while (!collapsed && secondsAt(simulation.tick) <= 240) {
    collapsed = advance(simulation, TICKS_PER_SECOND).takeFrame().buildings[0].collapsed;
  }
  const seconds = collapsed ? secondsAt(simulation.tick) : Infinity;
  simulation.dispose();
  return seconds;
}

describe('one torch at the saloon', { timeout: 600_000 }, () => {
  it.each([
    { place: 'inside the west wall', position: [-4.4, 0.5, 1.5] },
    { place: 'outside the east wall', position: [4.6, 0.5, -1.5] },
    { place: 'at the bar', position: [1.5, 0.5, -1.15] },
  ])('brings it down in one to four minutes from $place', ({ position }) => {
    const seconds = secondsToCollapse(position);
    expect(seconds).toBeGreaterThanOrEqual(60);
    expect(seconds).toBeLessThanOrEqual(240);
  });

  it('does nothing from the middle of the street', () => {
    expect(secondsToCollapse([0, 0.5, 12])).toBe(Infinity);
  });
});
