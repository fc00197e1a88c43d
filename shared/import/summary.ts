import type { Vec3 } from '../geometry/vec3';
import { MOST_SHAPE_POINTS, type ModelUse, type PackedTriangles } from '../project/schema';
import { packTriangles } from '../project/terrain';
import { hullAround, type FittedHull } from './fitting/fitHulls';
import { isSurface } from './gltf/geometry';
import { guessMaterial } from './guesses';
import {
  cornersOfModule,
  hullsOf,
  modulesIn,
  pivotOf,
  sceneryTriangles,
  type FoundModule,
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

function summaryOfModule(module: FoundModule, as: ModelUse): ModuleSummary {
  const { node, size } = module;
  const hulls =
    as === 'debris' ? [hullAround(cornersOfModule(module), MOST_SHAPE_POINTS)] : hullsOf(module);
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

/** Fitting the hulls is the slow part of an import. */
export function summaryOf(contents: ModelContents, as: ModelUse): ModelSummary {
  const { stamp } = contents;
  if (as === 'scenery') {
    const triangles = packTriangles(sceneryTriangles(contents));
    return { stamp, modules: [], placements: [], triangles, notes: contents.notes };
  }
  const { modules, placements, notes } = modulesIn(contents);
  return {
    stamp,
    modules: modules.map((module) => summaryOfModule(module, as)),
    placements,
    notes: [...contents.notes, ...notes],
  };
}
