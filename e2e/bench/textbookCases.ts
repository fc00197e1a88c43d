import { distance, length, type Vec3 } from '../../shared/geometry/vec3';
import { assembleTown } from '../../shared/simulation/state/assemble';
import { GRAVITY } from '../../shared/simulation/state/clock';
import { buildingOf } from '../../shared/testing/projects';
import type { Carried, Solver } from './blastSolver';

/** A chain of parts from a grounded one, and what its first link must carry. */
interface Case {
  readonly parts: readonly object[];
  readonly quantity: keyof Carried;
  readonly expected: Vec3;
}

const SEGMENT_MASS = 20;
const SPAN = 40;

function stack(masses: readonly number[]): object[] {
  return masses.map((mass, i) => ({ position: [0, i + 0.5, 0], size: [1, 1, 1], mass }));
}

function row(masses: readonly number[]): object[] {
  return masses.map((mass, i) => ({ position: [i, 2, 0], size: [1, 0.2, 0.2], mass }));
}

const segments = (count: number): number[] => Array<number>(count).fill(SEGMENT_MASS);

const CASES: readonly Case[] = [
  // A column bears the weight above it.
  { parts: stack([1, 10, 10, 1000]), quantity: 'force', expected: [0, 1020 * GRAVITY, 0] },
  {
    parts: stack(segments(200)),
    quantity: 'force',
    expected: [0, 199 * SEGMENT_MASS * GRAVITY, 0],
  },
  // A cantilever: wL²/2, and then with 200 kg more at 2.5 m.
  { parts: row(segments(4)), quantity: 'moment', expected: [0, 0, 4.5 * SEGMENT_MASS * GRAVITY] },
  {
    parts: row([...segments(3), SEGMENT_MASS + 200]),
    quantity: 'moment',
    expected: [0, 0, (4.5 * SEGMENT_MASS + 2.5 * 200) * GRAVITY],
  },
  // A beam held at both ends: wL²/12, less one part in n when it bends only between n rigid pieces.
  {
    parts: row(segments(SPAN + 2)).map((part, i) => ({ ...part, grounded: i % (SPAN + 1) === 0 })),
    quantity: 'moment',
    expected: [0, 0, (SEGMENT_MASS * GRAVITY * SPAN * (SPAN - 1)) / 12],
  },
];

function errorIn({ parts, quantity, expected }: Case, solver: Solver): number {
  const project = buildingOf({
    parts: parts.map((part, i) => ({ id: `p${i}`, grounded: i === 0, ...part })),
    links: parts.slice(1).map((_, i) => ({ a: `p${i}`, b: `p${i + 1}`, type: 'STRUCTURAL' })),
  });
  const [building] = assembleTown(project).buildings;
  const root = building.parts.find(({ id }) => id === 'p0');
  if (!root) throw new Error('The chain has no root.');
  const carriedBy = solver(building)();
  return distance(carriedBy(root.links[0])[quantity], expected) / length(expected);
}

/** The worst of a solver's errors, in per cent of the right answer. */
export function worstTextbookError(solver: Solver): number {
  return 100 * Math.max(...CASES.map((textbook) => errorIn(textbook, solver)));
}
