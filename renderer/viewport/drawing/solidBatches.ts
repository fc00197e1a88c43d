import {
  Color,
  DynamicDrawUsage,
  Group,
  InstancedInterleavedBuffer,
  InstancedMesh,
  InterleavedBufferAttribute,
  type BufferGeometry,
  type Material,
} from 'three';
import type { Pose } from '../../../shared/geometry/pose';
import { shapeKey, unitHull, type Shaped } from '../../../shared/geometry/shapes';
import type { Vec3 } from '../../../shared/geometry/vec3';
import { LOOKS, type Look } from '../../../shared/project/schema';
import { ALL_CHARRED } from '../../../shared/simulation';
import type { Tint } from '../../editor';
import { hullGeometry } from './hullGeometry';
import { writeMatrix } from './instanceMatrix';
import { createSolidMaterial } from './solidMaterial';

/** An artist's mesh in the unit cube, with a layer for each of its materials. */
export interface Skin {
  readonly layers: readonly {
    readonly geometry: BufferGeometry;
    material(seeThrough: boolean): Material;
  }[];
  /** True once its model has been read again. */
  isDisposed: boolean;
}

export interface DrawnSolid {
  readonly shaped: Shaped;
  /** Drawn in place of the shape. */
  readonly skin?: Skin;
  readonly pose: Pose;
  readonly size: Vec3;
  readonly look: Look;
  readonly color: string;
  readonly opacity: number;
  /** Shifts the pattern, in metres, so that boards line up across neighbouring panels. */
  readonly patternOrigin?: Vec3;
  /** The share that has burnt. Without `charMarks`, past `VISIBLY_BURNT` all of it looks charred. */
  readonly burnt?: number;
  readonly charMarks?: number;
  readonly holeMarks?: number;
  readonly burning?: number;
  readonly damage?: number;
  readonly tint?: Tint | null;
}

type Key = string | number;

/** An instance's attributes, in the order of its row. */
const ATTRIBUTE_SIZES = { paint: 4, surface: 4, tint: 4, patternOrigin: 3, holes: 1 };
/** Numbers in a row, which is as long as a matrix. */
const ROW = 16;
const VISIBLY_BURNT = 0.2;
const FIRST_CAPACITY = 64;
const colors = new Map<string, Float32Array>();

function colorOf(css: string): Float32Array {
  let color = colors.get(css);
  if (!color) colors.set(css, (color = Float32Array.from(new Color(css))));
  return color;
}

interface Instances {
  readonly mesh: InstancedMesh;
  readonly rows: InstancedInterleavedBuffer;
  /** The mesh's matrices, and the rows. */
  readonly buffers: readonly (InstancedMesh['instanceMatrix'] | InstancedInterleavedBuffer)[];
}

/** All the solids of one shape, in one draw call. */
class Batch {
  private instances: Instances;
  private readonly keys: Key[] = [];
  private readonly slots = new Map<Key, number>();

  constructor(
    private readonly parent: Group,
    private readonly shape: BufferGeometry,
    private readonly material: Material,
  ) {
    this.instances = this.allocate(FIRST_CAPACITY);
  }

  set(key: Key, solid: DrawnSolid): void {
    const slot = this.slots.get(key) ?? this.claim(key);
    const { size, patternOrigin = size, tint } = solid;
    const at = slot * ROW;
    writeMatrix(this.instances.mesh.instanceMatrix.array, at, solid.pose, size);

    const row = this.instances.rows.array;
    const paint = colorOf(solid.color);
    const tintColor = tint ? colorOf(tint.color) : paint;
    for (let i = 0; i < 3; i++) {
      row[at + i] = paint[i];
      row[at + 8 + i] = tintColor[i];
      row[at + 12 + i] = patternOrigin[i];
    }
    row[at + 3] = solid.opacity;
    row[at + 4] = LOOKS.indexOf(solid.look);
    row[at + 5] = solid.charMarks ?? ((solid.burnt ?? 0) > VISIBLY_BURNT ? ALL_CHARRED : 0);
    row[at + 6] = solid.burning ?? 0;
    row[at + 7] = solid.damage ?? 0;
    row[at + 11] = tint?.strength ?? 0;
    row[at + 15] = solid.holeMarks ?? 0;
    this.touch(slot);
  }

  /** The last instance takes the freed slot, so the live ones stay packed. */
  delete(key: Key): void {
    const slot = this.slots.get(key);
    const lastKey = this.keys.at(-1);
    if (slot === undefined || lastKey === undefined) return;
    const last = (this.keys.length - 1) * ROW;
    for (const { array } of this.instances.buffers) array.copyWithin(slot * ROW, last, last + ROW);
    this.keys[slot] = lastKey;
    this.slots.set(lastKey, slot);
    this.keys.pop();
    this.slots.delete(key);
    this.touch(slot);
  }

  clear(): void {
    this.keys.length = 0;
    this.slots.clear();
    this.touch(0);
  }

  dispose(): void {
    const { mesh } = this.instances;
    mesh.removeFromParent().dispose();
    mesh.geometry.dispose();
  }

  /** Widens the one range of each buffer that the next frame uploads. */
  private touch(slot: number): void {
    const { mesh, buffers } = this.instances;
    mesh.count = this.keys.length;
    mesh.visible = this.keys.length > 0;
    const at = slot * ROW;
    for (const buffer of buffers) {
      const range = (buffer.updateRanges[0] ??= { start: at, count: 0 });
      const end = Math.max(range.start + range.count, at + ROW);
      range.start = Math.min(range.start, at);
      range.count = end - range.start;
      buffer.needsUpdate = true;
    }
  }

  private claim(key: Key): number {
    const slot = this.keys.length;
    if (slot === this.instances.rows.count) {
      const full = this.instances.buffers;
      this.dispose();
      this.instances = this.allocate(slot * 2);
      this.instances.buffers.forEach(({ array }, i) => array.set(full[i].array));
    }
    this.keys.push(key);
    this.slots.set(key, slot);
    return slot;
  }

  private allocate(capacity: number): Instances {
    const geometry = this.shape.clone();
    const rows = new InstancedInterleavedBuffer(new Float32Array(capacity * ROW), ROW);
    let offset = 0;
    for (const [name, size] of Object.entries(ATTRIBUTE_SIZES)) {
      geometry.setAttribute(name, new InterleavedBufferAttribute(rows, size, offset));
      offset += size;
    }
    const mesh = new InstancedMesh(geometry, this.material, capacity);
    const buffers = [mesh.instanceMatrix, rows];
    for (const buffer of buffers) buffer.setUsage(DynamicDrawUsage);
    mesh.frustumCulled = false;
    mesh.castShadow = !this.material.transparent;
    mesh.receiveShadow = true;
    this.parent.add(mesh);
    return { mesh, rows, buffers };
  }
}

/** The batches of one opacity: one for each shape, and for each layer of a skin. */
function passOf(seeThrough: boolean): {
  seeThrough: boolean;
  material: Material;
  batches: Map<string | Skin, Batch[]>;
} {
  return { seeThrough, material: createSolidMaterial(seeThrough), batches: new Map() };
}

/** Draws any number of solids with one call for each shape, and another for its see-through ones. */
export class SolidBatches {
  readonly object = new Group();
  private readonly passes = [passOf(false), passOf(true)];
  private readonly homes = new Map<Key, Batch[]>();

  set(key: Key, solid: DrawnSolid): void {
    const batches = this.batchesFor(solid);
    const home = this.homes.get(key);
    if (home !== batches) {
      if (home) this.delete(key);
      this.homes.set(key, batches);
    }
    for (const batch of batches) batch.set(key, solid);
  }

  delete(key: Key): void {
    for (const batch of this.homes.get(key) ?? []) batch.delete(key);
    this.homes.delete(key);
  }

  clear(): void {
    for (const { batches } of this.passes) {
      for (const [drawn, own] of batches) {
        const isStale = typeof drawn !== 'string' && drawn.isDisposed && batches.delete(drawn);
        for (const batch of own) batch[isStale ? 'dispose' : 'clear']();
      }
    }
    this.homes.clear();
  }

  dispose(): void {
    for (const { material, batches } of this.passes) {
      for (const batch of [...batches.values()].flat()) batch.dispose();
      material.dispose();
    }
  }

  private batchesFor({ shaped, skin, opacity }: DrawnSolid): Batch[] {
    const key = skin ?? shapeKey(shaped);
    const { seeThrough, material, batches } = this.passes[Number(opacity < 1)];
    let own = batches.get(key);
    if (!own) {
      own = skin?.layers.map(
        (layer) => new Batch(this.object, layer.geometry, layer.material(seeThrough)),
      ) ?? [
        new Batch(
          this.object,
          hullGeometry(unitHull(shaped), shaped.shape === 'cylinder'),
          material,
        ),
      ];
      batches.set(key, own);
    }
    return own;
  }
}
