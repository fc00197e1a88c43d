import type { Material, Primitive, Texture } from '@gltf-transform/core';
import type { Transform } from '@gltf-transform/extensions';
import { cosDegrees, sinDegrees } from '../geometry/exactMath';
import { joinMeshes, type TriangleMesh } from '../geometry/triangleMesh';
import { ZERO } from '../geometry/vec3';
import { WHOLE_MODEL } from '../project/schema';
import { compose, forNormals, IDENTITY, type Affine } from './gltf/affine';
import { isSurface, mapped, trianglesIn, valuesOf } from './gltf/geometry';
import { clearnessOf } from './gltf/materials';
import type { MeshNode } from './gltf/sceneNodes';
import { modulesIn, type ModelContents } from './modelContents';

/** What the viewport shows of a material. Its base colour is in the vertices, so that plain ones can share a batch. */
export interface Finish {
  /** Places in `images`; −1 for none. */
  readonly map: number;
  readonly normalMap: number;
  readonly emissiveMap: number;
  readonly emissive: readonly number[];
  /** glTF's codes for the base colour's sampler. */
  readonly wrap: readonly number[];
  readonly isPixelated: boolean;
  readonly alphaMode: 'OPAQUE' | 'MASK' | 'BLEND';
  readonly alphaCutoff: number;
  readonly doubleSided: boolean;
}

/** The triangles of one module that share a finish, in the cube from −0.5 to 0.5. */
export interface ArtSurface extends TriangleMesh {
  /** Zero where the model gives none. */
  readonly normals: Float32Array;
  /** With the texture's transform applied. */
  readonly uvs: Float32Array;
  /** Linear red, green, blue and opacity. */
  readonly colors: Float32Array;
  readonly finish: Finish;
}

/** A model's look, as plain data. */
export interface ModelArt {
  readonly images: readonly { readonly bytes: Uint8Array<ArrayBuffer>; readonly type: string }[];
  /** By module's node, or `WHOLE_MODEL`. */
  readonly surfaces: ReadonlyMap<string, readonly ArtSurface[]>;
}

const [REPEAT, NEAREST] = [10497, 9728];

function finishOf(material: Material | null, textures: readonly (Texture | null)[]): Finish {
  const sampler = material?.getBaseColorTextureInfo();
  return {
    map: textures.indexOf(material?.getBaseColorTexture() ?? null),
    normalMap: textures.indexOf(material?.getNormalTexture() ?? null),
    emissiveMap: textures.indexOf(material?.getEmissiveTexture() ?? null),
    emissive: material?.getEmissiveFactor() ?? ZERO,
    wrap: [sampler?.getWrapS() ?? REPEAT, sampler?.getWrapT() ?? REPEAT],
    isPixelated: sampler?.getMagFilter() === NEAREST,
    alphaMode: clearnessOf(material) > 0 ? 'BLEND' : (material?.getAlphaMode() ?? 'OPAQUE'),
    alphaCutoff: material?.getAlphaCutoff() ?? 0.5,
    doubleSided: material?.getDoubleSided() ?? false,
  };
}

function uvsOf(primitive: Primitive, vertices: number): Float32Array {
  const material = primitive.getMaterial();
  const sampler =
    material?.getBaseColorTextureInfo() ??
    material?.getNormalTextureInfo() ??
    material?.getEmissiveTextureInfo();
  const transform = sampler?.getExtension<Transform>('KHR_texture_transform');
  const given = primitive.getAttribute(
    `TEXCOORD_${transform?.getTexCoord() ?? sampler?.getTexCoord() ?? 0}`,
  );
  const uvs = given?.getCount() === vertices ? valuesOf(given) : new Float32Array(2 * vertices);
  if (!transform) return uvs;
  const degrees = (transform.getRotation() * 180) / Math.PI;
  const [cos, sin, [across, down], [left, top]] = [
    cosDegrees(degrees),
    sinDegrees(degrees),
    transform.getScale(),
    transform.getOffset(),
  ];
  for (let at = 0; at < uvs.length; at += 2) {
    const [u, v] = [uvs[at] * across, uvs[at + 1] * down];
    uvs.set([left + cos * u + sin * v, top - sin * u + cos * v], at);
  }
  return uvs;
}

function colorsOf(primitive: Primitive, vertices: number): Float32Array {
  const material = primitive.getMaterial();
  const [red, green, blue, opacity] = material?.getBaseColorFactor() ?? [0.8, 0.8, 0.8, 1];
  const base = [red, green, blue, opacity * (1 - clearnessOf(material))];
  const given = primitive.getAttribute('COLOR_0');
  const [painted, width] = given ? [valuesOf(given), given.getElementSize()] : [[], 0];
  return Float32Array.from({ length: 4 * vertices }, (_, i) =>
    i % 4 < width ? base[i % 4] * painted[(i >> 2) * width + (i % 4)] : base[i % 4],
  );
}

function surfacesOf(
  nodes: readonly MeshNode[],
  then: Affine,
  textures: readonly Texture[],
): ArtSurface[] {
  const byFinish = new Map<string, ArtSurface[]>();
  for (const { mesh, transform } of nodes) {
    for (const primitive of mesh.listPrimitives().filter(isSurface)) {
      const affine = compose(then, transform);
      const triangles = trianglesIn(primitive, affine);
      const vertices = triangles.positions.length / 3;
      const given = primitive.getAttribute('NORMAL');
      const normals =
        given?.getCount() === vertices
          ? mapped(valuesOf(given), forNormals(affine))
          : new Float32Array(3 * vertices);
      const finish = finishOf(primitive.getMaterial(), textures);
      const alike = byFinish.get(JSON.stringify(finish)) ?? [];
      alike.push({
        ...triangles,
        normals,
        uvs: uvsOf(primitive, vertices),
        colors: colorsOf(primitive, vertices),
        finish,
      });
      byFinish.set(JSON.stringify(finish), alike);
    }
  }
  return [...byFinish.values()].map((alike) => {
    const joined = (key: 'normals' | 'uvs' | 'colors'): Float32Array => {
      const all = new Float32Array(alike.reduce((sum, one) => sum + one[key].length, 0));
      alike.reduce((at, one) => (all.set(one[key], at), at + one[key].length), 0);
      return all;
    };
    return {
      ...joinMeshes(alike),
      normals: joined('normals'),
      uvs: joined('uvs'),
      colors: joined('colors'),
      finish: alike[0].finish,
    };
  });
}

export function artOf(contents: ModelContents, whole: boolean): ModelArt {
  const textures = contents.document.getRoot().listTextures();
  const surfaces: [string, ArtSurface[]][] = whole
    ? [[WHOLE_MODEL, surfacesOf(contents.shown, IDENTITY, textures)]]
    : modulesIn(contents).modules.map(({ node, toCube }) => [
        node.name,
        surfacesOf([node], toCube, textures),
      ]);
  const images = textures.map((texture) => ({
    bytes: texture.getImage()?.slice() ?? new Uint8Array(),
    type: texture.getMimeType(),
  }));
  return { images, surfaces: new Map(surfaces) };
}
