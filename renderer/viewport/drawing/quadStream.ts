import {
  DynamicDrawUsage,
  Float32BufferAttribute,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type Material,
} from 'three';

const FIRST_CAPACITY = 256;

/**
 * Instanced quads that are written afresh whenever they change: `begin`, `push` for each, `end`.
 * A quad's corners run from −1 to 1, and each instance is a row of vec4 attributes.
 */
export class QuadStream {
  readonly geometry = new InstancedBufferGeometry();
  private buffer: InstancedInterleavedBuffer;
  private length = 0;

  constructor(private readonly attributeNames: readonly string[]) {
    this.geometry.setAttribute(
      'position',
      new Float32BufferAttribute([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], 3),
    );
    this.geometry.setIndex([0, 1, 2, 0, 2, 3]);
    this.geometry.instanceCount = 0;
    this.buffer = this.attach(new Float32Array(FIRST_CAPACITY * attributeNames.length * 4));
  }

  meshWith(material: Material, renderOrder: number): Mesh {
    const mesh = new Mesh(this.geometry, material);
    mesh.frustumCulled = false;
    mesh.renderOrder = renderOrder;
    return mesh;
  }

  begin(): void {
    this.length = 0;
  }

  push(...row: number[]): void {
    if (this.length === this.buffer.array.length) {
      const larger = new Float32Array(this.length * 2);
      larger.set(this.buffer.array);
      // Frees the old buffer on the GPU, and makes three.js count the instances again.
      this.geometry.dispose();
      this.buffer = this.attach(larger);
    }
    this.buffer.array.set(row, this.length);
    this.length += this.buffer.stride;
  }

  end(): void {
    this.geometry.instanceCount = this.length / this.buffer.stride;
    if (this.length === 0) return;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.length);
    this.buffer.needsUpdate = true;
  }

  private attach(values: Float32Array): InstancedInterleavedBuffer {
    const buffer = new InstancedInterleavedBuffer(values, this.attributeNames.length * 4).setUsage(
      DynamicDrawUsage,
    );
    this.attributeNames.forEach((name, i) =>
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, 4, i * 4)),
    );
    return buffer;
  }
}
