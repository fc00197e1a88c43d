import { scaleHull } from '../geometry/hull';
import { unitHull } from '../geometry/shapes';
import type { Vec3 } from '../geometry/vec3';
import type { DebrisSolid } from './debrisSolid';
import { nodeName } from './nodeNames';
import { stringLiteral } from './tres/editTres';

/** Godot's Mesh.ArrayFormat: version 2 of the layout (bit 35), with positions, normals and tangents. */
const MESH_FORMAT = 0x8_0000_0007;
const TRIANGLES = 3;
const POSITION_BYTES = 12;
const NORMAL_AND_TANGENT_BYTES = 8;

/** A unit vector as Godot packs it: folded onto an octahedron, in two numbers from 0 to 65535. */
function octahedral([x, y, z]: Vec3): number[] {
  const length = Math.abs(x) + Math.abs(y) + Math.abs(z);
  const [u, v] = [x / length, y / length];
  const fold = (own: number, other: number): number => (1 - Math.abs(other)) * (own < 0 ? -1 : 1);
  const flat = z >= 0 ? [u, v] : [fold(u, v), fold(v, u)];
  return flat.map((value) => Math.round((value / 2 + 0.5) * 0xffff));
}

/** Every position, and then every normal with its tangent. Nothing reads the tangents. */
function vertexData(vertices: readonly { position: Vec3; normal: Vec3 }[]): Uint8Array {
  const bytes = new Uint8Array(vertices.length * (POSITION_BYTES + NORMAL_AND_TANGENT_BYTES));
  const view = new DataView(bytes.buffer);
  vertices.forEach(({ position, normal }, i) => {
    position.forEach((value, axis) => view.setFloat32(i * POSITION_BYTES + axis * 4, value, true));
    const start = vertices.length * POSITION_BYTES + i * NORMAL_AND_TANGENT_BYTES;
    octahedral(normal).forEach((value, half) => view.setUint16(start + half * 2, value, true));
  });
  return bytes;
}

/** A .tscn file of one fragment: a rigid body with its mesh and its collider. */
export function debrisScene(shape: string, solid: DebrisSolid): string {
  const hull = scaleHull(unitHull(solid), solid.size);
  // Godot's front faces wind clockwise.
  const vertices = hull.faces.flatMap(({ corners, normal }) =>
    corners
      .slice(2)
      .flatMap((corner, i) => [corners[0], corner, corners[i + 1]])
      .map((position) => ({ position, normal })),
  );
  const box = [...solid.size.map((extent) => -extent / 2), ...solid.size];
  return `[gd_scene load_steps=3 format=3]

[sub_resource type="ArrayMesh" id="mesh"]
_surfaces = [{
"aabb": AABB(${box.join(', ')}),
"format": ${MESH_FORMAT},
"primitive": ${TRIANGLES},
"vertex_count": ${vertices.length},
"vertex_data": PackedByteArray(${vertexData(vertices).join(', ')})
}]

[sub_resource type="ConvexPolygonShape3D" id="shape"]
points = PackedVector3Array(${hull.vertices.flat().join(', ')})

[node name=${stringLiteral(nodeName(shape))} type="RigidBody3D"]

[node name="Mesh" type="MeshInstance3D" parent="."]
mesh = SubResource("mesh")

[node name="Collider" type="CollisionShape3D" parent="."]
shape = SubResource("shape")
`;
}
