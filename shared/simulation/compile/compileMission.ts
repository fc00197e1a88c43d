import { volumeAndCentroid, type Hull } from '../../geometry/hull';
import type { Pose } from '../../geometry/pose';
import { IDENTITY } from '../../geometry/quat';
import { unitHull } from '../../geometry/shapes';
import type { PlacedMesh } from '../../geometry/terrain';
import { ZERO } from '../../geometry/vec3';
import { massOf } from '../../project/derived';
import { sortedById } from '../../project/ids';
import { packed } from '../../project/packed';
import type { Project } from '../../project/project';
import type { Piece } from '../../project/schema';
import { treeOf } from '../../project/terrain';
import { measured } from '../debris/fragment';
import { fragmentShapesOf } from '../debris/fragmentShapes';
import { Rules } from '../rules/rules';
import { fasteningsOf, partsOfPiece } from '../state/expandPiece';
import { RunState } from '../state/runState';
import { compileBuilding, Numbering } from './compileBuilding';

function poseRow({ position, rotation }: Pose): number[] {
  return [...position, ...rotation];
}

function compileHull(hull: Hull): object {
  const { vertices, faces, compound } = hull;
  return {
    vertices: packed(Float64Array.from(vertices.flat())),
    normals: packed(Float64Array.from(faces.flatMap(({ normal }) => normal))),
    faces: faces.map(({ corners }) => corners.map((corner) => vertices.indexOf(corner))),
    centroid: volumeAndCentroid(hull).centroid,
    compound: (compound ?? []).map((one) => ({ ...compileHull(one.hull), offset: one.offset })),
  };
}

function compilePiece(piece: Piece, project: Project, hulls: Numbering<Hull>): object {
  const fixtures = partsOfPiece(piece, { position: ZERO, rotation: IDENTITY }, () => piece.id);
  return {
    hulls: fixtures.map((fixture) => hulls.of(unitHull(fixture))),
    masses: fixtures.map((fixture) => massOf(project, { ...fixture, buildingId: '' })),
    fastenings: fasteningsOf(piece),
  };
}

function compileScenery(meshes: readonly PlacedMesh[], project: Project): object {
  const models = sortedById(project.models.values()).flatMap(({ id, triangles }) => {
    const tree = triangles && treeOf(triangles);
    return tree ? { id, tree } : [];
  });
  return {
    trees: models.map(({ id, tree: { order, boxes } }) => ({
      model: id,
      order: packed(order),
      boxes: packed(boxes),
    })),
    scenery: meshes.map((mesh) => ({
      tree: models.findIndex(({ tree }) => tree === mesh.tree),
      pose: poseRow(mesh),
      scale: mesh.scale,
    })),
  };
}

/** What the Godot add-on needs of a project's geometry, and GDScript is too slow to work out. */
export function compileMission(project: Project): object {
  const state = new RunState(project, 0);
  // Starting the rules lets go of the parts that start loose.
  new Rules(state);
  const { town, scene, joints, terrain } = state;
  const hulls = new Numbering<Hull>();
  // The add-on knows the box by its place.
  hulls.of(unitHull({ shape: 'box' }));
  const compiled = {
    buildings: town.buildings.map((building) =>
      compileBuilding(building, scene, ({ authored }) => hulls.of(unitHull(authored))),
    ),
    pieces: sortedById(project.pieces.values()).map((piece) => compilePiece(piece, project, hulls)),
    joints: joints.map(({ near, far, limits }) => ({
      near: poseRow(near.local),
      far: poseRow(far.local),
      limits,
    })),
    fragments: [...fragmentShapesOf(project)].map(([id, shape]) => {
      const { hull, volume } = measured(shape);
      return { id, hull: hulls.of(hull), proportions: shape.proportions, volume };
    }),
    ...compileScenery(terrain.meshes, project),
  };
  return { ...compiled, hulls: hulls.items.map(compileHull) };
}
