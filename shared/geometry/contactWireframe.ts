import { ROUNDING, type Edge } from './contactPatch';
import { clamp } from './exactMath';
import type { Hull } from './hull';
import { toWorld } from './pose';
import { rotate } from './quat';
import { nearestPoint, type Solid } from './solid';
import { addScaled, distance, dot, normalize, subtract, type Vec3 } from './vec3';

/** A solid's features in the world. Parallel normals and edges count once as directions. */
export interface Wireframe {
  readonly solid: Solid;
  readonly vertices: readonly Vec3[];
  readonly edges: readonly Edge[];
  readonly faceDirections: readonly Vec3[];
  readonly edgeDirections: readonly Vec3[];
}

interface Topology {
  /** Indexes into the hull's vertices. */
  readonly edges: readonly (readonly [number, number])[];
  readonly faceDirections: readonly Vec3[];
  readonly edgeDirections: readonly Vec3[];
}

const topologies = new WeakMap<Hull, Topology>();

function distinctDirections(all: readonly Vec3[]): Vec3[] {
  const parallel = (a: Vec3, b: Vec3): boolean => Math.abs(dot(a, b)) > 1 - 1e-12;
  return all.filter((direction, i) => all.findIndex((other) => parallel(direction, other)) === i);
}

function topologyOf(hull: Hull): Topology {
  let topology = topologies.get(hull);
  if (!topology) {
    const { vertices, faces } = hull;
    const edges = faces
      .map((face) => face.corners.map((corner) => vertices.indexOf(corner)))
      .flatMap((ring) => ring.map((from, i) => [from, ring[(i + 1) % ring.length]] as const))
      // Two faces share each edge, and run along it in opposite directions.
      .filter(([from, to]) => from < to);
    const directions = edges.map(([from, to]) => normalize(subtract(vertices[to], vertices[from])));
    topology = {
      edges,
      faceDirections: distinctDirections(faces.map((face) => face.normal)),
      edgeDirections: distinctDirections(directions),
    };
    topologies.set(hull, topology);
  }
  return topology;
}

export function wireframeOf(solid: Solid): Wireframe {
  const { edges, faceDirections, edgeDirections } = topologyOf(solid.hull);
  const vertices = solid.hull.vertices.map((vertex) => toWorld(solid, vertex));
  const turned = (direction: Vec3): Vec3 => rotate(solid.rotation, direction);
  return {
    solid,
    vertices,
    edges: edges.map(([from, to]) => [vertices[from], vertices[to]]),
    faceDirections: faceDirections.map(turned),
    edgeDirections: edgeDirections.map(turned),
  };
}

/** A point on each edge: the nearest pair, unless that involves an end of either. */
function nearestAcross([startA, endA]: Edge, [startB, endB]: Edge): Edge {
  const [alongA, alongB] = [subtract(endA, startA), subtract(endB, startB)];
  const offset = subtract(startB, startA);
  const [aa, ab, bb] = [dot(alongA, alongA), dot(alongA, alongB), dot(alongB, alongB)];
  const skew = aa * bb - ab * ab;
  if (skew <= ROUNDING * aa * bb) return [startA, startB];
  const shareA = (dot(offset, alongA) * bb - dot(offset, alongB) * ab) / skew;
  const shareB = (dot(offset, alongA) * ab - dot(offset, alongB) * aa) / skew;
  return [
    addScaled(startA, alongA, clamp(shareA, 0, 1)),
    addScaled(startB, alongB, clamp(shareB, 0, 1)),
  ];
}

/** The nearest point on each of two solids that do not overlap. */
export function nearestPair(a: Wireframe, b: Wireframe): Edge {
  const candidates: Edge[] = [
    ...a.vertices.map((vertex): Edge => [vertex, nearestPoint(b.solid, vertex)]),
    ...b.vertices.map((vertex): Edge => [nearestPoint(a.solid, vertex), vertex]),
    ...a.edges.flatMap((edgeA) => b.edges.map((edgeB) => nearestAcross(edgeA, edgeB))),
  ];
  return candidates.reduce((best, pair) => (distance(...pair) < distance(...best) ? pair : best));
}
