import { Primitive, type Accessor, type Mesh } from '@gltf-transform/core';
import { joinMeshes, type TriangleMesh } from '../../geometry/triangleMesh';
import { vectorAt } from '../../geometry/vec3';
import { quote } from '../../project/names';
import { determinant, mapPoint, type Affine } from './affine';
import { ImportError } from './importError';

const { TRIANGLES, TRIANGLE_STRIP } = Primitive.Mode;

/** As floats, however they were stored. */
export function valuesOf(accessor: Accessor): Float32Array {
  const size = accessor.getElementSize();
  const values = new Float32Array(accessor.getCount() * size);
  const element: number[] = [];
  for (let i = 0; i < accessor.getCount(); i++)
    values.set(accessor.getElement(i, element), i * size);
  return values;
}

export function mapped(values: Float32Array, affine: Affine): Float32Array {
  const result = new Float32Array(values.length);
  for (let at = 0; at < values.length; at += 3)
    result.set(mapPoint(affine, vectorAt(values, at)), at);
  return result;
}

/** Points and lines are not. */
export function isSurface(primitive: Primitive): boolean {
  const corners = primitive.getIndices() ?? primitive.getAttribute('POSITION');
  return (
    primitive.getMode() >= TRIANGLES &&
    primitive.getAttribute('POSITION') !== null &&
    (corners?.getCount() ?? 0) >= 3
  );
}

/** With a mirroring transform, the corners are turned round so that the fronts stay outside. */
export function trianglesIn(primitive: Primitive, affine: Affine): TriangleMesh {
  const accessor = primitive.getAttribute('POSITION');
  const positions = accessor ? mapped(valuesOf(accessor), affine) : new Float32Array();
  const listed = primitive.getIndices()?.getArray() as ArrayLike<number> | null | undefined;
  const [count, mode] = [listed?.length ?? positions.length / 3, primitive.getMode()];
  const indices = new Uint32Array(3 * (mode === TRIANGLES ? Math.floor(count / 3) : count - 2));
  const mirrored = determinant(affine) < 0;
  for (let i = 0; 3 * i < indices.length; i++) {
    const corners =
      mode === TRIANGLES
        ? [3 * i, 3 * i + 1, 3 * i + 2]
        : mode === TRIANGLE_STRIP
          ? [i, i + 1 + (i % 2), i + 2 - (i % 2)]
          : [0, i + 1, i + 2];
    if (mirrored) corners.reverse();
    corners.forEach((corner, k) => (indices[3 * i + k] = listed ? listed[corner] : corner));
  }
  return { positions, indices };
}

/** `name` is for the error, if its vertices cannot be used. */
export function meshTriangles(mesh: Mesh, affine: Affine, name: string): TriangleMesh {
  const parts = mesh
    .listPrimitives()
    .filter(isSurface)
    .map((primitive) => trianglesIn(primitive, affine));
  const isSound = ({ positions, indices }: TriangleMesh): boolean =>
    positions.every(Number.isFinite) && indices.every((vertex) => 3 * vertex < positions.length);
  if (!parts.every(isSound))
    throw new ImportError(
      `The mesh ${quote(name)} has a vertex that is missing or is not a number.`,
    );
  return parts.length === 1 ? parts[0] : joinMeshes(parts);
}
