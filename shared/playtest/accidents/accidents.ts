import { tidied } from '../../authoring/edits/transform';
import { centreOf, gapOfBounds, unionOf, type Bounds } from '../../geometry/bounds';
import { boundsOf, nearestPoint, solidOf } from '../../geometry/solid';
import { addScaled, UP, type Vec3 } from '../../geometry/vec3';
import { partsOf, resourceIdOf } from '../../project/derived';
import { sortedById } from '../../project/ids';
import { quote } from '../../project/names';
import type { Project } from '../../project/project';
import { actionSchema, type Part, type Scenario } from '../../project/schema';
import { terrainOf } from '../../project/terrain';
import { Random } from '../../simulation';
import type { RunJob } from '../jobs/job';

export const ACCIDENT_KINDS = ['near-miss', 'stray-fire', 'fire-next-door'] as const;
export type AccidentKind = (typeof ACCIDENT_KINDS)[number];

export const ACCIDENT_NAMES: Record<AccidentKind, string> = {
  'near-miss': 'A near miss',
  'stray-fire': 'Stray fire',
  'fire-next-door': 'The fire next door',
};

/** A fire takes minutes to run, so it is tried less often. */
const USUAL_ACCIDENT_TRIES: Record<AccidentKind, number> = {
  'near-miss': 20,
  'stray-fire': 20,
  'fire-next-door': 4,
};

/** Metres from a building at which a near miss lands, and within which another is next door. */
const MISS = { least: 0.5, most: 3 } as const;
const NEXT_DOOR = 10;
/** Seconds for which a blast or shots are watched, and a fire in a mission with no time limit. */
const SHORT_SECONDS = 8;
const FIRE_SECONDS = 180;

export interface AccidentSpec {
  readonly building: string;
  readonly kinds?: readonly AccidentKind[];
  /** Of each kind. Left out, it is USUAL_ACCIDENT_TRIES. */
  readonly tries?: number;
}

/** How a building stood up to one kind of accident. */
export interface Risk {
  readonly kind: AccidentKind;
  /** 0 if the accident cannot happen, as with no timber next door. */
  readonly tries: number;
  /** The tries in which it was compromised. Each expects that it is not. */
  readonly falls: readonly Scenario[];
}

/** Those that a `protect` objective names. */
export function sparedBuildings({ mission }: Project): string[] {
  const named = mission.objectives.flatMap((one) => (one.type === 'protect' && one.building) || []);
  return [...new Set(named)];
}

function besideBounds({ min, max }: Bounds, random: Random): [x: number, z: number] {
  const [width, depth] = [max[0] - min[0], max[2] - min[2]];
  const gap = random.between(MISS.least, MISS.most);
  const [along, isLow] = [random.between(0, width + depth), random.next() < 0.5];
  return along < width
    ? [min[0] + along, isLow ? min[2] - gap : max[2] + gap]
    : [isLow ? min[0] - gap : max[0] + gap, min[2] + along - width];
}

/** The timber of each other building that is close, low enough for a hand to light. */
function timberNextDoor(project: Project, building: string, bounds: Bounds): Part[][] {
  return sortedById(project.buildings.values()).flatMap(({ id }) => {
    const parts = sortedById(partsOf(project, id));
    const timber = parts.filter(({ material }) => resourceIdOf(project, material, 'burnable'));
    if (id === building || timber.length === 0) return [];
    const own = unionOf(timber.map(boundsOf));
    const low = timber.filter((part) => boundsOf(part).min[1] < own.min[1] + 1);
    return gapOfBounds(own, bounds) <= NEXT_DOOR ? [low] : [];
  });
}

/** The same project always gives the same accidents. */
function accidentsOf(
  project: Project,
  building: string,
  kind: AccidentKind,
  tries: number,
): Scenario[] {
  const parts = partsOf(project, building);
  if (parts.length === 0) throw new Error(`There is no building ${quote(building)} with parts.`);
  const bounds = unionOf(parts.map(boundsOf));
  const neighbours = kind === 'fire-next-door' ? timberNextDoor(project, building, bounds) : [];
  function actionOf(i: number, random: Random): object {
    if (kind === 'stray-fire') return { type: 'stray', building };
    if (kind === 'near-miss') {
      const [x, z] = besideBounds(bounds, random);
      const ground: Vec3 = [x, terrainOf(project).heightAt(x, z) ?? bounds.min[1], z];
      return { type: 'dynamite', position: tidied(addScaled(ground, UP, 0.1)) };
    }
    const part = random.pick(neighbours[i % neighbours.length]);
    const [x, , z] = centreOf(bounds);
    const position = tidied(nearestPoint(solidOf(part), [x, boundsOf(part).min[1] + 0.5, z]));
    // A torch that is held until the timber has caught.
    return { type: 'ignite', position, radius: 0.5, duration: 10 };
  }
  const isFire = kind === 'fire-next-door';
  return Array.from({ length: isFire && neighbours.length === 0 ? 0 : tries }, (_, i) => ({
    id: `${kind}-${i + 1}`,
    name: `${ACCIDENT_NAMES[kind]} ${i + 1}`,
    seed: i + 1,
    duration: isFire ? (project.mission.timeLimit ?? FIRE_SECONDS) : SHORT_SECONDS,
    actions: [actionSchema.parse(actionOf(i, new Random(i + 1, `accident/${kind}`)))],
    expect: [{ building, compromised: false }],
  }));
}

/** How often each kind of accident brings a building down. `onProgress` gets a share from 0 to 1. */
export function findAccidents(
  project: Project,
  { building, kinds = ACCIDENT_KINDS, tries }: AccidentSpec,
  runJob: RunJob,
  onProgress?: (share: number) => void,
): Promise<Risk[]> {
  const groups = kinds.map((kind) =>
    accidentsOf(project, building, kind, tries ?? USUAL_ACCIDENT_TRIES[kind]),
  );
  let done = 0;
  async function fallIn(scenario: Scenario): Promise<Scenario[]> {
    const { passed } = await runJob({ scenario, stopEarly: true });
    onProgress?.(++done / groups.flat().length);
    return passed ? [] : [scenario];
  }
  return Promise.all(
    groups.map(async (scenarios, i) => ({
      kind: kinds[i],
      tries: scenarios.length,
      falls: (await Promise.all(scenarios.map(fallIn))).flat(),
    })),
  );
}

/** Such as "3 of 20 (15%)". */
export function describeRisk({ tries, falls }: Risk): string {
  if (tries === 0) return `no timber within ${NEXT_DOOR} m`;
  return `${falls.length} of ${tries} (${Math.round((100 * falls.length) / tries)}%)`;
}
