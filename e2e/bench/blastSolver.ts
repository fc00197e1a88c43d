import { loadStressSolver, type Vec3 as Point } from 'blast-stress-solver';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { volumeAndCentroid } from '../../shared/geometry/hull';
import { scale, type Vec3 } from '../../shared/geometry/vec3';
import { sectionOf } from '../../shared/simulation/rules/loads/section';
import { centreOfMass } from '../../shared/simulation/rules/loads/statics';
import { GRAVITY } from '../../shared/simulation/state/clock';
import type { SimBuilding, SimLink, SimPart } from '../../shared/simulation/state/parts';

/** What a link's `a` exerts on its `b`, in newtons and newton metres. */
export interface Carried {
  readonly force: Vec3;
  readonly moment: Vec3;
}

/** Prepares a building, and gives the work to time: a solve from scratch. */
export type Solver = (building: SimBuilding) => () => (link: SimLink) => Carried;

/** Blast's own ExtStressSolver stops at this. */
const TOLERANCE = 0.001;
const MOST_ITERATIONS = 100_000;

// The package's entry for Node cannot find its own WebAssembly.
const WASM = createRequire(import.meta.url).resolve('blast-stress-solver/stress_solver.wasm');
const blast = await loadStressSolver({
  module: { wasmBinary: readFileSync(WASM), locateFile: () => WASM },
});

const pointOf = ([x, y, z]: Vec3): Point => ({ x, y, z });
const vectorOf = ({ x, y, z }: Point): Vec3 => [x, y, z];

/** Blast takes each part for a ball of its volume, and one with no mass for fixed. */
function nodeOf(part: SimPart) {
  const mass = part.authored.grounded ? 0 : part.mass;
  const radius = Math.cbrt((3 * volumeAndCentroid(part.hull).volume) / (4 * Math.PI));
  return { com: pointOf(centreOfMass(part)), mass, inertia: 0.4 * mass * radius * radius };
}

/**
 * NVIDIA Blast's stress solver, run until it converges; it throws if it does not. As Blast sets it
 * up, it `simplifies`: all masses are equal, and each bond is midway between its parts.
 */
export function blastSolver(simplifies: boolean): Solver {
  return ({ parts }) => {
    const links = parts
      .flatMap((part) => part.links.filter((link) => link.a === part))
      .filter(({ a, b }) => !a.authored.grounded || !b.authored.grounded);
    const nodes = parts.map(nodeOf);
    const bonds = links.map((link) => ({
      centroid: pointOf(sectionOf(link).centre),
      node0: parts.indexOf(link.a),
      node1: parts.indexOf(link.b),
    }));
    const velocities = nodes.map(({ mass }) => ({ lin: pointOf([0, mass ? -GRAVITY : 0, 0]) }));
    const dataParams = { equalizeMasses: simplifies, centerBonds: simplifies };
    const solverParams = { maxIterations: MOST_ITERATIONS, tolerance: TOLERANCE };
    return () => {
      const processor = blast.createProcessor({ nodes, bonds, dataParams });
      const { impulses } = processor.solve({ velocities, solverParams });
      processor.destroy();
      return (link) => {
        const { lin, ang } = impulses[links.indexOf(link)];
        return { force: scale(vectorOf(lin), -1), moment: vectorOf(ang) };
      };
    };
  };
}
