import type { Vec3 } from '../geometry/vec3';
import {
  MOST_HULLS,
  MOST_SHAPE_POINTS,
  type ModelUse,
  type PackedTriangles,
} from '../project/schema';
import { packTriangles } from '../project/terrain';
import { hullAround, type Fit, type FittedHull, type Remark } from './fitting/fitHulls';
import { seatedHulls } from './fitting/seating';
import { isSurface } from './gltf/geometry';
import { namesListed } from './gltf/sceneNodes';
import { guessKind, guessMaterial } from './guesses';
import {
  cornersOfModule,
  fitOf,
  modulesIn,
  pivotOf,
  sceneryTriangles,
  type FoundModule,
  type FoundModules,
  type FoundPlacement,
  type ModelContents,
} from './modelContents';

export interface ModuleSummary {
  readonly node: string;
  readonly parent: string;
  /** In the model's units. */
  readonly size: Vec3;
  readonly pivot: Vec3;
  /** Undefined for a plain box. */
  readonly hulls?: readonly FittedHull[];
  readonly material: string;
}

/** What a project takes from a model, as plain data. */
export interface ModelSummary {
  readonly stamp: string;
  readonly modules: readonly ModuleSummary[];
  readonly placements: readonly FoundPlacement[];
  /** Only for scenery. */
  readonly triangles?: PackedTriangles;
  readonly notes: readonly string[];
}

const REMARKS: Record<Remark, (names: string) => string> = {
  blocked: (names) =>
    `Some openings are filled in, as a part has at most ${MOST_HULLS} hulls: ${names}. Split the mesh, or give it collision of its own.`,
  hollow: (names) =>
    `Fitted as thin walls round a space, as not a closed solid: ${names}. For a solid, close it or end its name in -convcol.`,
  doubtful: (names) =>
    `Fitted as solid, though its surface is open: ${names}. For a hollow, give its walls a thickness.`,
};

function summaryOfModule(module: FoundModule, { hulls }: Fit): ModuleSummary {
  const { node, size } = module;
  const isBox =
    hulls.length === 1 &&
    hulls[0].length === 2 &&
    hulls[0].flat().every((at) => Math.abs(at) > 0.499);
  const materials = node.mesh
    .listPrimitives()
    .filter(isSurface)
    .sort((a, b) => (b.getIndices()?.getCount() ?? 0) - (a.getIndices()?.getCount() ?? 0))
    .map((primitive) => primitive.getMaterial()?.getName() ?? '');
  return {
    node: node.name,
    parent: node.parent?.name ?? '',
    size,
    pivot: pivotOf(module),
    hulls: isBox ? undefined : hulls,
    material: guessMaterial(node.name, materials),
  };
}

/** With each door and window cut back to its opening, unless the artist has given its collision. */
function seated(
  summaries: readonly ModuleSummary[],
  { modules, placements }: FoundModules,
): ModuleSummary[] {
  const hullsByNode = new Map(summaries.map(({ node, hulls }) => [node, hulls]));
  const placed = placements.map((one) => ({
    ...one,
    shape: 'box' as const,
    hulls: hullsByNode.get(one.module),
  }));
  const leaves = new Set(
    summaries
      .filter(({ node, parent, size, material }) =>
        ['door', 'window'].includes(guessKind(node, parent, size, material)),
      )
      .map(({ node }) => node),
  );
  return summaries.map((summary, i) => {
    const isFitted = modules[i].colliders.length === 0 && !modules[i].node.isConvex;
    const leaf =
      isFitted && leaves.has(summary.node) && placed.find(({ node }) => node === summary.node);
    if (!leaf) return summary;
    const frames = placed.filter(({ module }) => module !== summary.node);
    return { ...summary, hulls: seatedHulls(leaf, frames) };
  });
}

/** Fitting the hulls is the slow part of an import. */
export function summaryOf(contents: ModelContents, as: ModelUse): ModelSummary {
  const { stamp } = contents;
  if (as === 'scenery') {
    const triangles = packTriangles(sceneryTriangles(contents));
    return { stamp, modules: [], placements: [], triangles, notes: contents.notes };
  }
  const found = modulesIn(contents);
  const { modules, placements } = found;
  const fits = modules.map((module): Fit =>
    as === 'debris'
      ? { hulls: [hullAround(cornersOfModule(module), MOST_SHAPE_POINTS)], remarks: [] }
      : fitOf(module),
  );
  const summaries = modules.map((module, i) => summaryOfModule(module, fits[i]));
  const remarks = Object.entries(REMARKS).flatMap(([remark, noteOn]) => {
    const concerned = summaries.filter((_, i) => fits[i].remarks.some((one) => one === remark));
    return concerned.length > 0 ? noteOn(namesListed(concerned.map(({ node }) => node))) : [];
  });
  return {
    stamp,
    modules: as === 'debris' ? summaries : seated(summaries, found),
    placements,
    notes: [...contents.notes, ...found.notes, ...remarks],
  };
}
