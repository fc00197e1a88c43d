import { nearestPoint } from '../../shared/geometry/solid';
import { distance, type Vec3 } from '../../shared/geometry/vec3';
import { resourceIdOf } from '../../shared/project/derived';
import { solidOf } from '../../shared/geometry/solid';
import { sortedById } from '../../shared/project/ids';
import type { Project } from '../../shared/project/project';
import type { Settings } from '../../shared/project/schema';
import { TICKS_PER_SECOND } from '../../shared/simulation';
import { advance, start } from '../../shared/simulation/testing/runs';

/** Seconds. What has not happened by then counts as happening then. */
const LONGEST = 240;

/** A sample's building, and the point on the ground from which someone walks up to light it. */
export const ARSONS = [
  { sample: 'saloon', building: 'saloon', side: 'east', from: [50, 0.5, 0] },
  { sample: 'saloon', building: 'saloon', side: 'back', from: [0, 0.5, -50] },
  { sample: 'livery-barn', building: 'barn', side: 'west', from: [-50, 0.5, 0] },
  { sample: 'livery-barn', building: 'house', side: 'east', from: [50, 0.5, 0] },
  { sample: 'land-office', building: 'office', side: 'west', from: [-50, 0.5, 0] },
  { sample: 'land-office', building: 'chapel', side: 'back', from: [0, 0.5, -50] },
  { sample: 'trestle-bridge', building: 'bridge', side: 'foot', from: [0, 0.5, 50] },
] as const;

/** Seconds until a tenth and a quarter of a building's timber has caught, and until it gives way. */
export function fireTimes(
  project: Project,
  { building, from }: { readonly building: string; readonly from: Vec3 },
  fireModel: Settings['fireModel'],
  seed: number,
): number[] {
  const timber = sortedById(project.parts.values()).filter(
    (part) => part.buildingId === building && resourceIdOf(project, part.material, 'burnable'),
  );
  const position = timber
    .map((part) => nearestPoint(solidOf(part), from))
    .filter(([, height]) => height < 1)
    .reduce((a, b) => (distance(b, from) < distance(a, from) ? b : a));
  const settings = { ...project.settings, fireModel };
  const torch = { type: 'ignite', position, radius: 0.5, duration: 10 };
  const simulation = start({ ...project, settings }, [torch], seed);
  let times: (number | null)[] = [null];
  while (times.includes(null) && simulation.tick < LONGEST * TICKS_PER_SECOND) {
    const { parts, buildings } = advance(simulation, TICKS_PER_SECOND).report();
    const caught = timber.flatMap(({ id }) => parts[id].ignitedAt ?? []).sort((a, b) => a - b);
    const spread = [0.1, 0.25].map((share) => caught[Math.floor(share * timber.length)] ?? null);
    times = [...spread, buildings[building].compromisedAt];
  }
  simulation.dispose();
  return times.map((time) => time ?? LONGEST);
}
