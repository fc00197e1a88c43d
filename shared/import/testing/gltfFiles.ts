import { Document, WebIO } from '@gltf-transform/core';
import type { Vec3 } from '../../geometry/vec3';

export interface TestMesh {
  readonly name: string;
  readonly vertices: readonly Vec3[];
  readonly translation?: Vec3;
  readonly scale?: Vec3;
}

export function glbOf(...meshes: TestMesh[]): Promise<Uint8Array> {
  const document = new Document();
  const scene = document.createScene();
  const buffer = meshes.length > 0 ? document.createBuffer() : null;
  for (const { name, vertices, translation = [0, 0, 0], scale = [1, 1, 1] } of meshes) {
    const positions = document
      .createAccessor('', buffer)
      .setType('VEC3')
      .setArray(new Float32Array(vertices.flat()));
    const primitive = document.createPrimitive().setAttribute('POSITION', positions);
    const node = document.createNode(name).setMesh(document.createMesh().addPrimitive(primitive));
    const parent = document
      .createNode()
      .setTranslation([translation[0], translation[1], translation[2]]);
    scene.addChild(parent.addChild(node.setScale([scale[0], scale[1], scale[2]])));
  }
  return new WebIO().writeBinary(document);
}
