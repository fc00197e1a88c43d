import {
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  Float32BufferAttribute,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ShaderMaterial,
  type ShaderMaterialParameters,
} from 'three';

const FIRST_CAPACITY = 256;

/** For a shader whose colour is already multiplied by its cover, so that it can both hide and shine. */
export const PREMULTIPLIED = {
  transparent: true,
  depthWrite: false,
  blending: CustomBlending,
  blendSrc: OneFactor,
  blendDst: OneMinusSrcAlphaFactor,
} as const;

/** For a flat shape that is see-through, and seen from both sides. */
export const SEE_THROUGH = {
  transparent: true,
  depthWrite: false,
  side: DoubleSide,
  forceSinglePass: true,
};

/** One draw call over all of a batch's quads. */
type Pass = ShaderMaterialParameters & { readonly renderOrder: number };

/**
 * Instanced quads that are written afresh whenever they change: `clear`, `push` for each, `upload`.
 * A quad's corners run from −1 to 1, and each instance is a row of vec4 attributes.
 */
export class QuadBatch {
  readonly object = new Group();
  private readonly geometry = new InstancedBufferGeometry();
  private readonly materials: ShaderMaterial[];
  private buffer: InstancedInterleavedBuffer;
  private length = 0;

  constructor(
    private readonly attributeNames: readonly string[],
    ...passes: Pass[]
  ) {
    this.geometry.setAttribute(
      'position',
      new Float32BufferAttribute([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0], 3),
    );
    this.geometry.setIndex([0, 1, 2, 0, 2, 3]);
    this.geometry.instanceCount = 0;
    this.buffer = this.attach(new Float32Array(FIRST_CAPACITY * attributeNames.length * 4));
    this.materials = passes.map(({ renderOrder, ...parameters }) => {
      const material = new ShaderMaterial(parameters);
      this.object.add(
        Object.assign(new Mesh(this.geometry, material), { renderOrder, frustumCulled: false }),
      );
      return material;
    });
  }

  clear(): void {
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
    const { array } = this.buffer;
    for (let i = 0; i < row.length; i++) array[this.length + i] = row[i];
    this.length += this.buffer.stride;
  }

  upload(): void {
    this.object.visible = this.length > 0;
    this.geometry.instanceCount = this.length / this.buffer.stride;
    if (this.length === 0) return;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.length);
    this.buffer.needsUpdate = true;
  }

  dispose(): void {
    for (const owned of [this.geometry, ...this.materials]) owned.dispose();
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
