import {
  BufferAttribute,
  BufferGeometry,
  ClampToEdgeWrapping,
  MirroredRepeatWrapping,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
  type Material,
} from 'three';
import type { ArtSurface, Finish, ModelArt } from '../../../shared/import/art';
import { createArtMaterial } from '../drawing/solidMaterial';
import type { Skin } from '../drawing/solidBatches';

/** By glTF's codes. */
const WRAPPINGS = new Map([
  [33071, ClampToEdgeWrapping],
  [33648, MirroredRepeatWrapping],
]);

function geometryOf(
  { positions, normals, uvs, colors, indices }: ArtSurface,
  mirrored: boolean,
): BufferGeometry {
  const geometry = new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions.slice(), 3))
    .setAttribute('normal', new BufferAttribute(normals.slice(), 3))
    .setAttribute('uv', new BufferAttribute(uvs, 2))
    .setAttribute('color', new BufferAttribute(colors, 4))
    .setIndex(new BufferAttribute(mirrored ? indices.toReversed() : indices, 1));
  if (mirrored) geometry.scale(-1, 1, 1);
  const lacksNormals = indices.some(
    (i) => !(normals[3 * i] || normals[3 * i + 1] || normals[3 * i + 2]),
  );
  if (!lacksNormals) return geometry;
  // Without normals, glTF asks for flat shading.
  const flat = geometry.toNonIndexed();
  flat.computeVertexNormals();
  return flat;
}

/** A model's look, ready to draw. Each piece of it is made when it is first asked for. */
export class LoadedArt {
  private readonly skins = new Map<string, Skin>();
  private readonly textures = new Map<string, Texture>();
  private readonly materials = new Map<string, Material>();

  /** `images` are the model's, decoded; null for one that the browser cannot show. */
  constructor(
    readonly surfaces: ModelArt['surfaces'],
    readonly images: readonly (ImageBitmap | null)[],
  ) {}

  /** Undefined if the model has no such node. */
  skinOf(node: string, mirrored = false): Skin | undefined {
    const [key, surfaces] = [`${mirrored} ${node}`, this.surfaces.get(node)];
    if (surfaces && !this.skins.has(key)) {
      const layers = surfaces.map((surface) => ({
        geometry: geometryOf(surface, mirrored),
        material: (seeThrough: boolean) => this.materialOf(surface.finish, seeThrough),
      }));
      this.skins.set(key, { layers, isDisposed: false });
    }
    return this.skins.get(key);
  }

  dispose(): void {
    for (const skin of this.skins.values()) skin.isDisposed = true;
    for (const owned of [...this.materials.values(), ...this.textures.values()]) owned.dispose();
  }

  private materialOf(finish: Finish, seeThrough: boolean): Material {
    const key = JSON.stringify([finish, seeThrough]);
    const material =
      this.materials.get(key) ??
      createArtMaterial(finish, seeThrough, {
        map: this.textureOf(finish.map, finish, true),
        normalMap: this.textureOf(finish.normalMap, finish, false),
        emissiveMap: this.textureOf(finish.emissiveMap, finish, true),
      });
    this.materials.set(key, material);
    return material;
  }

  private textureOf(
    index: number,
    { wrap, isPixelated }: Finish,
    isColor: boolean,
  ): Texture | null {
    const image = this.images[index];
    if (!image) return null;
    const key = [index, wrap, isPixelated, isColor].join();
    if (!this.textures.has(key)) {
      const [wrapS, wrapT] = wrap.map((code) => WRAPPINGS.get(code) ?? RepeatWrapping);
      const settings = { wrapS, wrapT, flipY: false, anisotropy: 4, needsUpdate: true };
      const texture = Object.assign(new Texture(image), settings);
      if (isPixelated) texture.magFilter = NearestFilter;
      if (isColor) texture.colorSpace = SRGBColorSpace;
      this.textures.set(key, texture);
    }
    return this.textures.get(key) ?? null;
  }
}
